# A bat, seen head-on whichever way it flies: two ears between scalloped wings.
name: Bat
moves: fly
gaits: [flutter]
shadow: {length: 5, width: 3}
coat: {flank: brown, accent: brown, eye: yellow}
legend:
  k: {colour: outline}
  w: {colour: accent}
  e: {colour: eye}
  t: {colour: outline, chance: 0.5}
  f: {colour: orange, chance: 0.3, otherwise: outline}
slots:
  coat:
    options:
      brown: {weight: 3, words: brown wings}
      grey: {words: grey wings, coat: {flank: slate, accent: grey, eye: white}}
      fruit: {words: a golden ruff, coat: {flank: yellow, eye: white}}
mask:
  side:
    - ["kk.........kk", "kwk.t...t.kwk", "kwwkk...kkwwk", "kwwkkkkkkkwwk", ".kwwkekekwwk.", ".k.kkkfkkk.k.", ".....kxk.....", "......k......", "............."]
    - [".............", "....t...t....", "..k.k...k.k..", ".kwkkkkkkkwk.", "kwwwkekekwwwk", "kwkwkkfkkwkwk", "k..k.kxk.k..k", "......k......", "............."]
    - ["....t...t....", "....k...k....", "....kkkkk....", "..kkkekekkk..", ".kwwkkfkkwwk.", "kwwwkkxkkwwwk", "kwwk..k..kwwk", ".kwk.....kwk.", "..k.......k.."]
    - [".............", "....t...t....", "....k...k....", "..kkkkkkkkk..", ".kwwkekekwwk.", "kwwwkkfkkwwwk", "kwkk.kxk.kkwk", "k.....k.....k", "............."]
  back:
    - ["kk.........kk", "kwk.t...t.kwk", "kwwkk...kkwwk", "kwwkkkkkkkwwk", ".kwwkkkkkwwk.", ".k.kkkkkkk.k.", ".....kxk.....", "......k......", "............."]
    - [".............", "....t...t....", "..k.k...k.k..", ".kwkkkkkkkwk.", "kwwwkkkkkwwwk", "kwkwkkkkkwkwk", "k..k.kxk.k..k", "......k......", "............."]
    - ["....t...t....", "....k...k....", "....kkkkk....", "..kkkkkkkkk..", ".kwwkkkkkwwk.", "kwwwkkxkkwwwk", "kwwk..k..kwwk", ".kwk.....kwk.", "..k.......k.."]
    - [".............", "....t...t....", "....k...k....", "..kkkkkkkkk..", ".kwwkkkkkwwk.", "kwwwkkkkkwwwk", "kwkk.kxk.kkwk", "k.....k.....k", "............."]

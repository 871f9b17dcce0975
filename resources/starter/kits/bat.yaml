# A bat, seen head-on whichever way it flies: two ears between scalloped wings.
name: Bat
moves: fly
covering: fur
mass_kg: 0.02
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
    - ["k..t...t..k", "kk.k...k.kk", "kwkk...kkwk", "kwwkkkkkwwk", "kwwkekekwwk", ".kwwkfkwwk.", ".k.kkxkk.k.", ".....k.....", "..........."]
    - ["...........", "...t...t...", ".k.kk.kk.k.", "kwkkkkkkkwk", "kwwkekekwwk", "kwwwkfkwwwk", "kkwkkxkkwkk", "k.k..k..k.k", "..........."]
    - ["...t...t...", "...kk.kk...", "...kkkkk...", "..kkekekk..", ".kwkkfkkwk.", "kwwwkxkwwwk", "kwwk.k.kwwk", "kwk.....kwk", ".k.......k."]
    - ["...........", "...t...t...", "...kk.kk...", ".kkkkkkkkk.", "kwwkekekwwk", "kwwwkfkwwwk", "kwkkkxkkkwk", "k....k....k", "..........."]
  back:
    - ["k..t...t..k", "kk.k...k.kk", "kwkk...kkwk", "kwwkkkkkwwk", "kwwkkkkkwwk", ".kwwkkkwwk.", ".k.kkxkk.k.", ".....k.....", "..........."]
    - ["...........", "...t...t...", ".k.kk.kk.k.", "kwkkkkkkkwk", "kwwkkkkkwwk", "kwwwkkkwwwk", "kkwkkxkkwkk", "k.k..k..k.k", "..........."]
    - ["...t...t...", "...kk.kk...", "...kkkkk...", "..kkkkkkk..", ".kwkkkkkwk.", "kwwwkxkwwwk", "kwwk.k.kwwk", "kwk.....kwk", ".k.......k."]
    - ["...........", "...t...t...", "...kk.kk...", ".kkkkkkkkk.", "kwwkkkkkwwk", "kwwwkkkwwwk", "kwkkkxkkkwk", "k....k....k", "..........."]

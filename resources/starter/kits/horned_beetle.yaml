# A stag beetle at its size in a world, seen from above: long wing cases behind a pair of great jaws.
name: Horned beetle
covering: chitin
mass_kg: 0.003
gaits: [tripod]
coat: {flank: brown, marking: orange, eye: white}
legend:
  k: {colour: outline}
  e: {colour: eye}
  s: {colour: marking, chance: 0.7, otherwise: flank} # gloss
  g: {colour: marking, chance: 0.4, otherwise: flank} # more gloss
  h: {colour: marking, chance: 0.5, otherwise: flank} # brow
  j: {colour: marking}
  t: {colour: white, chance: 0.5, otherwise: marking} # jaw tips
slots:
  coat:
    options:
      chestnut: {weight: 2, words: chestnut wing cases}
      blue: {words: dark blue wing cases, coat: {flank: slate, marking: grey}}
  eyes:
    options:
      white: {}
      amber: {words: amber eyes, coat: {eye: yellow}}
mask:
  side:
    - ["..k..k........", "...k.k.k.kkkk.", "..kkkk.kkjjjjk", ".kxssxkxxjkktk", "kxxxxxkxek..k.", ".kkkkkkhxk....", "kxxggxkxek..k.", ".kxxxxkxxjkktk", "..kkkk.kkjjjjk", "...k.k.k.kkkk.", "...k.k........"]
    - ["...k.k........", "...k.k.k.kkkk.", "..kkkk.kkjjjjk", ".kxssxkxxjkktk", "kxxxxxkxek..k.", ".kkkkkkhxk....", "kxxggxkxek..k.", ".kxxxxkxxjkktk", "..kkkk.kkjjjjk", "...k.k.k.kkkk.", "..k..k........"]
  front:
    - ["....k.k....", "k..kxkxk...", ".kkxxkgxkkk", "..ksxkgxk..", "kkksxkxxkkk", "..kxxkxxk..", ".k.kkkkk.k.", "k.kxxhxxk..", "..kxexexk..", ".kjjkkkjjk.", ".kjk...kjk.", ".kjtk.ktjk.", "..kk...kk.."]
    - ["....k.k....", "...kxkxk..k", "kkkxxkgxkk.", "..ksxkgxk..", "kkksxkxxkkk", "..kxxkxxk..", ".k.kkkkk.k.", "..kxxhxxk.k", "..kxexexk..", ".kjjkkkjjk.", ".kjk...kjk.", ".kjtk.ktjk.", "..kk...kk.."]
  back:
    - ["..kk...kk..", ".kjtk.ktjk.", ".kjk...kjk.", ".kjjkkkjjk.", "..kxexexk..", "k.kxxhxxk..", ".k.kkkkk.k.", "..kxxkxxk..", "kkksxkxxkkk", "..ksxkgxk..", ".kkxxkgxkkk", "k..kxkxk...", "....k.k...."]
    - ["..kk...kk..", ".kjtk.ktjk.", ".kjk...kjk.", ".kjjkkkjjk.", "..kxexexk..", "..kxxhxxk.k", ".k.kkkkk.k.", "..kxxkxxk..", "kkksxkxxkkk", "..ksxkgxk..", "kkkxxkgxkk.", "...kxkxk..k", "....k.k...."]

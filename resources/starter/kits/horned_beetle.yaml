# A stag beetle at its size in a world, seen from high up: long wing cases behind a pair of great jaws.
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
  h: {colour: marking, chance: 0.3, otherwise: flank} # brow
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
    - ["...........kkkk.", "..kkkkk...kjjjtk", ".kssgxxkkkjjkjk.", "ksxxxxxkxhxk.k..", "kxxxxxxkxexk....", "kxxxxxxkxxxk.k..", ".kxxxxxkkkjjkjk.", "..kkkkk.k.kjjjtk", "..k.k...k..kkkk.", ".k..k....k......"]
    - ["...........kkkk.", "..kkkkk...kjjjtk", ".kssgxxkkkjjkjk.", "ksxxxxxkxhxk.k..", "kxxxxxxkxexk....", "kxxxxxxkxxxk.k..", ".kxxxxxkkkjjkjk.", "..kkkkk.k.kjjjtk", "..k..k..k..kkkk.", "..k..k.k........"]
  front:
    - [".k..kk.kk.k..", "..kkxxkxxkk..", "..kxgxkxgxk..", ".kkxsxkxsxkk.", "..kxsxkxsxk..", "..kkxxxxxkkk.", ".k..kxxxk....", "...kehxhek...", "...kjkkkjk...", "..kjk...kjk..", "..kjjk.kjjk..", "..kjk...kjk..", "...ktk.ktk...", "....k...k...."]
    - ["..k.kk.kk..k.", "..kkxxkxxkk..", "..kxgxkxgxk..", ".kkxsxkxsxkk.", "..kxsxkxsxk..", ".kkkxxxxxkk..", "....kxxxk..k.", "...kehxhek...", "...kjkkkjk...", "..kjk...kjk..", "..kjjk.kjjk..", "..kjk...kjk..", "...ktk.ktk...", "....k...k...."]
  back:
    - ["....k...k....", "...ktk.ktk...", "..kjk...kjk..", "..kjjk.kjjk..", "..kjk...kjk..", "...kjkkkjk...", "...kehxhek...", ".k..kxxxk....", "..kkxxxxxkkk.", "..kxsxkxsxk..", ".kkxsxkxsxkk.", "..kxgxkxgxk..", "..kkxxkxxkk..", ".k..kk.kk.k.."]
    - ["....k...k....", "...ktk.ktk...", "..kjk...kjk..", "..kjjk.kjjk..", "..kjk...kjk..", "...kjkkkjk...", "...kehxhek...", "....kxxxk..k.", ".kkkxxxxxkk..", "..kxsxkxsxk..", ".kkxsxkxsxkk.", "..kxgxkxgxk..", "..kkxxkxxkk..", "..k.kk.kk..k."]

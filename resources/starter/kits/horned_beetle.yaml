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
  h: {colour: flank, chance: 0.5, otherwise: outline} # brow
  t: {colour: outline, chance: 0.5} # thick jaws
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
    - ["..k.k.k.....", "..kkkkk.kkk.", ".kxssxkkkt.k", "kxxxxxkek...", "kkkkkkkhk...", "kxggxxkek...", ".kxxxxkkkt.k", "..kkkkk.kkk.", "..k.k.k....."]
    - ["...kk.k.....", "..kkkkk.kkk.", ".kxssxkkkt.k", "kxxxxxkek...", "kkkkkkkhk...", "kxggxxkek...", ".kxxxxkkkt.k", "..kkkkk.kkk.", "..k..kk....."]
  front:
    - ["...kkk...", "..kxkxk..", "kkxxkgxkk", ".ksxkgxk.", "kksxkxxkk", ".kxxkxxk.", "kkkkkkkkk", "..kehek..", ".kkkkkkk.", ".kt...tk.", ".k.....k.", "..k...k.."]
    - ["...kkk...", "..kxkxk..", ".kxxkgxkk", "kksxkgxk.", "kksxkxxk.", ".kxxkxxkk", "kkkkkkkkk", "..kehek..", ".kkkkkkk.", ".kt...tk.", ".k.....k.", "..k...k.."]
  back:
    - ["..k...k..", ".k.....k.", ".kt...tk.", ".kkkkkkk.", "..kehek..", "kkkkkkkkk", ".kxxkxxk.", "kksxkxxkk", ".ksxkgxk.", "kkxxkgxkk", "..kxkxk..", "...kkk..."]
    - ["..k...k..", ".k.....k.", ".kt...tk.", ".kkkkkkk.", "..kehek..", "kkkkkkkkk", ".kxxkxxkk", "kksxkxxk.", "kksxkgxk.", ".kxxkgxkk", "..kxkxk..", "...kkk..."]

# An ant: three beads on six legs, from the side as it crosses and from above as it comes and goes.
name: Ant
covering: chitin
mass_kg: 0.00001
gaits: [tripod]
coat: {flank: brown, marking: orange, eye: white}
legend:
  k: {colour: outline}
  e: {colour: eye}
  s: {colour: marking, chance: 0.7, otherwise: flank}
  t: {colour: outline, chance: 0.6}
slots:
  coat:
    options:
      wood: {weight: 2, words: a chestnut body}
      black: {weight: 2, words: a black body, coat: {flank: black, marking: grey}}
      fire: {words: a fiery body, coat: {flank: orange, marking: yellow}}
mask:
  side:
    - [".........kt", "........k..", ".kkk...kkk.", "kxsxk.kxexk", "kxxxkkkkxxk", ".kkk.kk.kk.", "....k.kk...", "...k..k.k.."]
    - [".........kt", "........k..", ".kkk...kkk.", "kxsxk.kxexk", "kxxxkkkkxxk", ".kkk.kk.kk.", "....kk.k...", "....k.k.k.."]
  front:
    - ["..kkk..", ".kxsxk.", ".kxxxk.", "k.kkk.k", ".k.k.k.", "..kkk..", "kk.k.kk", "..kkk..", ".kexek.", "..kkk..", ".k...k.", ".t...t."]
    - ["..kkk..", ".kxsxk.", ".kxxxk.", "..kkk..", "kk.k.kk", "..kkk..", ".k.k.k.", "k.kkk.k", ".kexek.", "..kkk..", ".k...k.", ".t...t."]
  back:
    - [".t...t.", ".k...k.", "..kkk..", ".kxxxk.", "..kkk..", "kk.k.kk", "..kkk..", ".k.k.k.", "k.kkk.k", ".kxxxk.", ".kxsxk.", "..kkk.."]
    - [".t...t.", ".k...k.", "..kkk..", ".kxxxk.", "k.kkk.k", ".k.k.k.", "..kkk..", "kk.k.kk", "..kkk..", ".kxxxk.", ".kxsxk.", "..kkk.."]

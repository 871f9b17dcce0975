# A spider at its size in a world, seen from above. It faces the viewer unless it runs away.
name: Small spider
covering: chitin
mass_kg: 0.001
gaits: [scuttle]
coat: {flank: slate, marking: orange, eye: white}
legend:
  k: {colour: outline}
  e: {colour: eye}
  m: {colour: marking}
  s: {colour: marking, chance: 0.5, otherwise: flank} # a longer blaze
  b: {colour: marking, chance: 0.4, otherwise: flank} # the arms of a cross
  j: {colour: brown, chance: 0.5, otherwise: outline} # fangs
slots:
  coat:
    options:
      widow: {weight: 2, words: a dark abdomen}
      garden: {weight: 1.5, words: a brown abdomen, coat: {flank: brown, marking: white}}
      wasp: {words: an orange abdomen, coat: {flank: orange, marking: yellow}}
      ghost: {words: a grey abdomen, coat: {flank: grey, marking: white}}
  eyes:
    options:
      white: {weight: 1.5}
      amber: {words: amber eyes, coat: {eye: yellow}}
mask:
  side:
    - [".k...kkk...k.", ".k..kxsxk..k.", "..kkxbmbxkk..", "k..kxxmxxk..k", ".kk.kxxxk.kk.", "...kkkkkkk...", ".kkkxxxxxkkk.", "k..kxexexk..k", "...kkkkkkk...", "..k..j.j..k..", "..k.......k.."]
    - [".k...kkk...k.", ".k..kxsxk.k..", "..kkxbmbxkk..", "k..kxxmxxk...", ".kk.kxxxk.kkk", "...kkkkkkk...", ".kkkxxxxxkk..", "k..kxexexk.k.", "...kkkkkkk.k.", "..k..j.j.k...", "..k......k..."]
    - [".k...kkk...k.", "..k.kxsxk.k..", "..kkxbmbxkk..", "...kxxmxxk...", "kkk.kxxxk.kkk", "...kkkkkkk...", "..kkxxxxxkk..", ".k.kxexexk.k.", ".k.kkkkkkk.k.", "...k.j.j.k...", "...k.....k..."]
    - [".k...kkk...k.", "..k.kxsxk..k.", "..kkxbmbxkk..", "...kxxmxxk..k", "kkk.kxxxk.kk.", "...kkkkkkk...", "..kkxxxxxkkk.", ".k.kxexexk..k", ".k.kkkkkkk...", "...k.j.j..k..", "...k......k.."]
  back:
    - ["..k......k...", "..k..j.j.k...", "...kkkkkkk.k.", "k..kxexexk.k.", ".kkkxxxxxkk..", "...kkkkkkk...", ".kk.kxxxk.kkk", "k..kxxmxxk...", "..kkxbmbxkk..", ".k..kxsxk.k..", ".k...kkk...k."]
    - ["...k......k..", "...k.j.j..k..", ".k.kkkkkkk...", ".k.kxexexk..k", "..kkxxxxxkkk.", "...kkkkkkk...", "kkk.kxxxk.kk.", "...kxxmxxk..k", "..kkxbmbxkk..", "..k.kxsxk..k.", ".k...kkk...k."]

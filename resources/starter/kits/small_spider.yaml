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
      wasp: {words: a yellow abdomen, coat: {flank: yellow, marking: brown}}
      ghost: {words: a grey abdomen, coat: {flank: grey, marking: white}}
  eyes:
    options:
      white: {weight: 1.5}
      amber: {words: amber eyes, coat: {eye: yellow}}
mask:
  side:
    - [".k...kkk...k.", ".k..kxsxk..k.", "..k.kbmbk.k..", "k..kkxmxkk..k", ".kk.kkxkk.kk.", "...kkkkkkk...", ".kk.kekek.kk.", "k..kkkkkkk..k", "..k..j.j..k..", "..k.......k.."]
    - [".k...kkk..k..", ".k..kxsxk.k..", "..k.kbmbk.k..", "k..kkxmxkk...", ".kk.kkxkk.kkk", "...kkkkkkk...", ".kk.kekek.kk.", "k..kkkkkkk.k.", "..k..j.j.k.k.", "..k......k..."]
    - ["..k..kkk..k..", "..k.kxsxk.k..", "..k.kbmbk.k..", "...kkxmxkk...", "kkk.kkxkk.kkk", "...kkkkkkk...", ".kk.kekek.kk.", ".k.kkkkkkk.k.", ".k.k.j.j.k.k.", "...k.....k..."]
    - ["..k..kkk...k.", "..k.kxsxk..k.", "..k.kbmbk.k..", "...kkxmxkk..k", "kkk.kkxkk.kk.", "...kkkkkkk...", ".kk.kekek.kk.", ".k.kkkkkkk..k", ".k.k.j.j..k..", "...k......k.."]
  back:
    - ["..k.......k..", "..k..j.j..k..", "k..kkkkkkk..k", ".kk.kekek.kk.", "...kkkkkkk...", ".kk.kkxkk.kk.", "k..kkxmxkk..k", "..k.kbmbk.k..", ".k..kxsxk..k.", ".k...kkk...k."]
    - ["...k.....k...", ".k.k.j.j.k.k.", ".k.kkkkkkk.k.", ".kk.kekek.kk.", "...kkkkkkk...", "kkk.kkxkk.kkk", "...kkxmxkk...", "..k.kbmbk.k..", "..k.kxsxk.k..", "..k..kkk..k.."]

# An ant: three beads on six legs, from the side as it crosses and from above as it comes and goes.
name: Ant
covering: chitin
mass_kg: 0.00001
gaits: [tripod]
coat: {flank: brown, marking: orange, accent: orange, eye: white}
legend:
  k: {colour: outline}
  e: {colour: eye}
  h: {colour: accent, chance: 0.35, otherwise: flank} # head
  s: {colour: marking, chance: 0.6, otherwise: flank} # shine
  g: {colour: marking, chance: 0.4, otherwise: flank} # band
  t: {colour: outline, chance: 0.6} # long feelers
  j: {colour: outline, chance: 0.4} # jaws
slots:
  coat:
    options:
      wood: {weight: 2, words: a chestnut body}
      black: {weight: 1, words: a dark body, coat: {flank: slate, marking: grey, accent: slate}}
      fire: {words: a fiery body, coat: {flank: orange, marking: yellow, accent: brown}}
      honey: {words: a honey-coloured body, coat: {flank: yellow, marking: white, eye: black}}
mask:
  side:
    - [".........kt", "........k..", ".kkk...kkk.", "kxsxk.khhhk", "kgxxkkkhehk", ".kkkkxxkkkj", "...k.kk.k..", "..k..k...k."]
    - [".........kt", "........k..", ".kkk...kkk.", "kxsxk.khhhk", "kgxxkkkhehk", ".kkkkxxkkkj", "....kkkk...", "...k..k.k.."]
  front:
    - ["...kkk...", "..kxsxk..", "k.kgxgk..", ".k.kkk.kk", "..kkxkk..", "kk.kxk.k.", "..kkkkk.k", ".kkhhhk..", "..kehek..", "...kkk...", "..k...k..", "..t...t.."]
    - ["...kkk...", "..kxsxk..", "..kgxgk.k", "kk.kkk.k.", "..kkxkk..", ".k.kxk.kk", "k.kkkkk..", "..khhhkk.", "..kehek..", "...kkk...", "..k...k..", "..t...t.."]
  back:
    - ["..t...t..", "..k...k..", "...kkk...", "..kehek..", ".kkhhhk..", "..kkkkk.k", "kk.kxk.k.", "..kkxkk..", ".k.kkk.kk", "k.kgxgk..", "..kxsxk..", "...kkk..."]
    - ["..t...t..", "..k...k..", "...kkk...", "..kehek..", "..khhhkk.", "k.kkkkk..", ".k.kxk.kk", "..kkxkk..", "kk.kkk.k.", "..kgxgk.k", "..kxsxk..", "...kkk..."]

clips:
  sleep: # its legs are folded, and its feelers droop
    seconds: 2.5
    frames: 2
    loops: true
    pictures:
      - ["............", ".kkk...kkk..", "kxsxk.khhhk.", "kgxxkkkkkhkk", ".kkk.kk.kk.t"]
      - [".kkk........", "kxsxk..kkk..", "kxxxk.khhhk.", "kgxxkkkkkhkk", ".kkk.kk.kk.t"]

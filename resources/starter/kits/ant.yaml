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
      wood: {weight: 1, words: a chestnut body}
      black: {weight: 1, words: a dark body, coat: {flank: slate, marking: grey, accent: slate}}
      fire: {weight: 2, words: a fiery body, coat: {flank: orange, marking: yellow, eye: black}}
      honey: {words: a honey-coloured body, coat: {flank: yellow, marking: white, eye: black}}
mask:
  side:
    - ["...........kt", "..........k..", "..kk.....kkk.", ".ksxk.kkkhhhk", "kxxgxksxkhehk", "kxxgxxxxkhhhk", ".kxxkkkk.kkkj", "..kk.k.k.k...", "....k..k..k.."]
    - ["...........kt", "..........k..", "..kk.....kkk.", ".ksxk.kkkhhhk", "kxxgxksxkhehk", "kxxgxxxxkhhhk", ".kxxkkkk.kkkj", "..kk.k.k.k...", ".....k..k.k.."]
  front:
    - ["....kkk....", "...kxsxk...", ".k.kxxxk...", "..kkgggk.k.", "...kkkkkk..", ".kkkkxkk...", "...kkxkkkk.", ".kkkhhhk...", "..khehehk..", "...khhhk...", "...kkkkk...", "..t.....t.."]
    - ["....kkk....", "...kxsxk...", "...kxxxk.k.", ".k.kgggkk..", "..kkkkkk...", "...kkxkkkk.", ".kkkkxkk...", "...khhhkkk.", "..khehehk..", "...khhhk...", "...kkkkk...", "..t.....t.."]
  back:
    - ["..t.....t..", "...kkkkk...", "...khhhk...", "..khehehk..", ".kkkhhhk...", "...kkxkkkk.", ".kkkkxkk...", "...kkkkkk..", "..kkgggk.k.", ".k.kxxxk...", "...kxsxk...", "....kkk...."]
    - ["..t.....t..", "...kkkkk...", "...khhhk...", "..khehehk..", "...khhhkkk.", ".kkkkxkk...", "...kkxkkkk.", "..kkkkkk...", ".k.kgggkk..", "...kxxxk.k.", "...kxsxk...", "....kkk...."]

clips:
  sleep: # its legs are folded, and its feelers droop
    seconds: 2.5
    frames: 2
    loops: true
    pictures:
      - ["............", ".kkk...kkk..", "kxsxk.khhhk.", "kgxxkkkkkhkk", ".kkk.kk.kk.t"]
      - [".kkk........", "kxsxk..kkk..", "kxxxk.khhhk.", "kgxxkkkkkhkk", ".kkk.kk.kk.t"]

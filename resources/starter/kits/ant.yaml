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
      wood: {weight: 1.5, words: a chestnut body}
      black: {weight: 0.6, words: a dark body, coat: {flank: slate, marking: grey, accent: slate}}
      fire: {weight: 2, words: a fiery body, coat: {flank: orange, marking: yellow, eye: black}}
      honey: {words: a honey-coloured body, coat: {flank: yellow, marking: white, eye: black}}
mask:
  side:
    - ["..........k..kt", "...........k.k.", "..kkk......kkk.", ".kssxk.kk.khhhk", "kxxxgxksxkhhehk", "kxxxgxxxxxhhhhk", ".kxxxkkkkkkhhkj", "..kkk.k.k.kkk..", ".....k..k..k...", "....k...k...k.."]
    - ["..........k..kt", "...........k.k.", "..kkk......kkk.", ".kssxk.kk.khhhk", "kxxxgxksxkhhehk", "kxxxgxxxxxhhhhk", ".kxxxkkkkkkhhkj", "..kkk.k.k.kkk..", "......k..k.k...", ".....k...k.k..."]
  front:
    - [".....kkk.....", ".k..kxxxk..k.", ".k.kxxxxxkk..", "..kkxsxsxkk..", "...kgggggk..k", ".kkkkkxkkkkk.", "k....kxk.....", "..kkkkxkkkkk.", ".k..khhhk...k", ".k.khehehk...", "...khhhhhk...", "....kkkkk....", "....k...k....", "...t.....t..."]
    - [".....kkk.....", ".k..kxxxk..k.", "..kkxxxxxk.k.", "..kkxsxsxkk..", "k..kgggggk...", ".kkkkkxkkkkk.", ".....kxk....k", ".kkkkkxkkkk..", "k...khhhk..k.", "...khehehk.k.", "...khhhhhk...", "....kkkkk....", "....k...k....", "...t.....t..."]
  back:
    - ["...t.....t...", "....k...k....", "....kkkkk....", "...khhhhhk...", ".k.khehehk...", ".k..khhhk...k", "..kkkkxkkkkk.", "k....kxk.....", ".kkkkkxkkkkk.", "...kgggggk..k", "..kkxsxsxkk..", ".k.kxxxxxkk..", ".k..kxxxk..k.", ".....kkk....."]
    - ["...t.....t...", "....k...k....", "....kkkkk....", "...khhhhhk...", "...khehehk.k.", "k...khhhk..k.", ".kkkkkxkkkk..", ".....kxk....k", ".kkkkkxkkkkk.", "k..kgggggk...", "..kkxsxsxkk..", "..kkxxxxxk.k.", ".k..kxxxk..k.", ".....kkk....."]

clips:
  sleep: # its legs are folded, and its feelers droop
    seconds: 2.5
    frames: 2
    loops: true
    pictures:
      - ["............", ".kkk...kkk..", "kxsxk.khhhk.", "kgxxkkkkkhkk", ".kkk.kk.kk.t"]
      - [".kkk........", "kxsxk..kkk..", "kxxxk.khhhk.", "kgxxkkkkkhkk", ".kkk.kk.kk.t"]

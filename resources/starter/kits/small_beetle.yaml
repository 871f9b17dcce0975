# A ladybird: a spotted dome, from the side as it crosses and from above as it comes and goes.
name: Small beetle
covering: chitin
mass_kg: 0.00003
gaits: [tripod]
coat: {flank: red, marking: black, eye: white, head: slate}
legend:
  k: {colour: outline}
  m: {colour: marking}
  e: {colour: eye}
  h: {colour: head}
  s: {colour: marking, chance: 0.7, otherwise: flank} # more spots
  g: {colour: white, chance: 0.6, otherwise: flank} # shine
  a: {colour: outline, chance: 0.5} # feelers
  l: {colour: outline, chance: 0.5} # a third pair of legs
slots:
  coat:
    options:
      red: {weight: 3, words: a red shell}
      yellow: {words: a yellow shell, coat: {flank: yellow}}
  eyes:
    options:
      white: {weight: 2}
      amber: {words: amber eyes, coat: {eye: yellow}}
mask:
  side:
    - ["...kkk......", "..kxxxk.....", ".kxgxxxk...a", "kxxxxmxxkka.", "kxmxxxxkhhk.", "kxxxsxxkhehk", "kxxxxxxkhhhk", ".kkkkkk.kkk.", "..k..l..k..."]
    - ["...kkk......", "..kxxxk.....", ".kxgxxxk...a", "kxxxxmxxkka.", "kxmxxxxkhhk.", "kxxxsxxkhehk", "kxxxxxxkhhhk", ".kkkkkk.kkk.", ".k..l..k...."]
  front:
    - ["...kk.kk...", "..kxxkxxk..", "kkgxxkxxxk.", "kxxmxkxmxxk", "kxxxxkxxxxk", ".kxsxkxsxkk", "k.kkkkkkk..", "..khehehk..", "...khhhk...", "...akkka..."]
    - ["...kk.kk...", "..kxxkxxk..", ".kgxxkxxxkk", "kxxmxkxmxxk", "kxxxxkxxxxk", "kkxsxkxsxk.", "..kkkkkkk.k", "..khehehk..", "...khhhk...", "...akkka..."]
  back:
    - ["...akkka...", "...khhhk...", "..khehehk..", "k.kkkkkkk..", ".kxsxkxsxkk", "kxxxxkxxxxk", "kxxmxkxmxxk", "kkgxxkxxxk.", "..kxxkxxk..", "...kk.kk..."]
    - ["...akkka...", "...khhhk...", "..khehehk..", "..kkkkkkk.k", "kkxsxkxsxk.", "kxxxxkxxxxk", "kxxmxkxmxxk", ".kgxxkxxxkk", "..kxxkxxk..", "...kk.kk..."]

# A ladybird: a spotted dome, from the side as it crosses and from above as it comes and goes.
name: Small beetle
covering: chitin
mass_kg: 0.00003
gaits: [tripod]
coat: {flank: red, marking: black, eye: white}
legend:
  k: {colour: outline}
  m: {colour: marking}
  e: {colour: eye}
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
    - ["..kkkkk...", ".kxgxxxk.a", "kxxxxmxkk.", "kxmxxxxkek", "kxxxsxxkkk", ".kkkkkkkk.", "..k.l.k..."]
    - ["..kkkkk...", ".kxgxxxk.a", "kxxxxmxkk.", "kxmxxxxkek", "kxxxsxxkkk", ".kkkkkkkk.", ".k..l..k.."]
  front:
    - ["..kkkkk..", ".kgxkxxk.", "kxxxkxxxk", "kxmxkxmxk", "kxxxkxxxk", ".kxxkxxk.", "k.kkkkk..", "..kekek..", "..akkka.."]
    - ["..kkkkk..", ".kgxkxxk.", "kxxxkxxxk", "kxmxkxmxk", "kxxxkxxxk", ".kxxkxxk.", "..kkkkk.k", "..kekek..", "..akkka.."]
  back:
    - ["..akkka..", "..kekek..", "k.kkkkk..", ".kgxkxxk.", "kxxxkxxxk", "kxmxkxmxk", "kxxxkxxxk", ".kxxkxxk.", "..kkkkk.."]
    - ["..akkka..", "..kekek..", "..kkkkk.k", ".kgxkxxk.", "kxxxkxxxk", "kxmxkxmxk", "kxxxkxxxk", ".kxxkxxk.", "..kkkkk.."]

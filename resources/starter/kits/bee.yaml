# A bee: a striped barrel under a blur of pale wings.
name: Bee
moves: fly
covering: fuzz
mass_kg: 0.0001
gaits: [buzz]
shadow: {length: 3, width: 3}
coat: {flank: yellow, marking: black, wing: white, eye: white, accent: white}
legend:
  k: {colour: marking}
  w: {colour: wing}
  e: {colour: eye}
  t: {colour: accent, chance: 0.4, otherwise: flank}
  c: {colour: orange, chance: 0.35, otherwise: flank}
slots:
  coat:
    options:
      golden: {weight: 3, words: golden stripes}
      amber: {words: amber stripes, coat: {flank: orange, accent: yellow}}
mask:
  side:
    - ["..ww.w..", "..www...", ".kkkkkk.", "ktxkckek", "ktxkckkk", ".kkkkk.."]
    - ["........", ".wwww...", ".kkwwkk.", "ktxkckek", "ktxkckkk", ".kkkkk.."]
  front:
    - ["ww.k.ww", "wwktkww", ".kkkkk.", ".kxcxk.", ".kekek.", "..kkk.."]
    - ["...k...", "..ktk..", "wwkkkww", "wkxcxkw", ".kekek.", "..kkk.."]
  back:
    - ["ww.k.ww", "wwkkkww", ".kccck.", ".kkkkk.", ".kxtxk.", "..kkk.."]
    - ["...k...", "..kkk..", "wwcccww", "wkkkkkw", ".kxtxk.", "..kkk.."]

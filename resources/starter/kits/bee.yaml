# A bee: a striped barrel under a blur of pale wings.
name: Bee
moves: fly
covering: fuzz
mass_kg: 0.0001
gaits: [buzz]
shadow: {length: 3, width: 3}
coat: {flank: yellow, marking: black, wing: white, eye: white, accent: white, collar: orange}
legend:
  k: {colour: marking}
  w: {colour: wing}
  e: {colour: eye}
  t: {colour: accent, chance: 0.4, otherwise: flank} # tail
  c: {colour: collar, chance: 0.4, otherwise: flank}
  a: {colour: marking, chance: 0.5} # feelers
  s: {colour: marking, chance: 0.5} # sting
  p: {colour: orange, chance: 0.35, otherwise: marking} # pollen
slots:
  coat:
    options:
      golden: {weight: 3, words: golden stripes}
      amber: {weight: 1.5, words: amber stripes, coat: {flank: orange, accent: yellow, collar: yellow}}
      red_tailed: {words: golden stripes, coat: {accent: orange, collar: white}}
mask:
  side:
    - ["...ww.w.a", "...www.a.", "..kkkkkk.", ".ktxkckek", "sktxkckkk", "..kkkpk.."]
    - ["........a", "..wwww.a.", "..kkwwkk.", ".ktxkckek", "sktxkckkk", "..kkkpk.."]
  front:
    - ["ww.k.ww", "wwktkww", ".kkkkk.", ".kxcxk.", ".kekek.", "..kkk.."]
    - ["...k...", "..ktk..", "wwkkkww", "wkxcxkw", ".kekek.", "..kkk.."]
  back:
    - ["ww.k.ww", "wwkkkww", ".kccck.", ".kkkkk.", ".kxtxk.", "..kkk.."]
    - ["...k...", "..kkk..", "wwcccww", "wkkkkkw", ".kxtxk.", "..kkk.."]
  perch:
    - [".ww.....a", ".wwwwk.a.", ".kkwwwkk.", "ktxkxckek", "ktxkxckkk", "skkkpkk..", "..k.k.k.."]

clips:
  sleep: # its wings lie flat
    seconds: 2.5
    frames: 2
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - ["..........", "wwwww.....", ".kwwwwkk..", "ktxkxckkka", "ktxkxckkka", "skkkpkkk.."]
      - [".wwww.....", "wwwwww....", ".kkkkkkk..", "ktxkxckkka", "ktxkxckkka", "skkkpkkk.."]
  eat: # it tips up, and buries its face
    seconds: 0.8
    frames: 4
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - [".ww.....a.", ".wwwwk.a..", ".kkwwwkk..", "ktxkxckek.", "ktxkxckkk.", "skkkpkk...", "..k.k.k..."]
      - ["...ww.....", ".kkwww....", "ktxkwwk..a", "stxkxckka.", ".kkkxckek.", "...kpkkkk.", "..k.k.k..."]
      - ["s...ww....", ".kk.www...", "ktxkwwk...", "ktxkxck...", ".kkkxckka.", "...kpkkek.", "..k.k.kkkk"]
      - ["s.ww......", ".kwwww....", "ktxkwwk...", "ktxkxck..a", ".kkkxckka.", "...kpkkek.", "..k.k.kkk."]

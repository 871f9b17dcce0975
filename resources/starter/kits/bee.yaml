# A bee: a striped barrel under a blur of pale wings.
name: Bee
moves: fly
covering: fuzz
mass_kg: 0.0001
gaits: [buzz]
shadow: {length: 3, width: 3}
coat: {flank: yellow, marking: black, wing: white, eye: black, accent: white, collar: orange}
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
      amber: {weight: 1, words: amber stripes, coat: {flank: orange, accent: yellow, collar: yellow}}
      red_tailed: {words: golden stripes, coat: {accent: orange, collar: white}}
mask:
  side:
    - ["..kk.kk...", ".kwwkwwk.a", "..kwwwk.a.", "..kkkkkkk.", ".ktkxkcxxk", "sktkxkcxek", ".ktkxkcxxk", "..kkkpkkk."]
    - ["..........", ".kkkkk...a", "kwwwwwk.a.", ".kkkkkkkk.", ".ktkxkcxxk", "sktkxkcxek", ".ktkxkcxxk", "..kkkpkkk."]
  front:
    - [".kk..s..kk.", "kwwkkkkkwwk", "kwwktttkwwk", ".kkkkkkkkk.", "..kcxxxck..", "..kxexexk..", "..kxxxxxk..", "...kkkkk..."]
    - [".....s.....", "....kkk....", ".kkktttkkk.", "kwwkkkkkwwk", ".kkcxxxckk.", "..kxexexk..", "..kxxxxxk..", "...kkkkk..."]
  back:
    - [".kk.a.a.kk.", "kwwkkkkkwwk", "kwwkccckwwk", ".kkkkkkkkk.", "..kxxxxxk..", "..kkkkkkk..", "...ktttk...", "....kkk....", ".....s....."]
    - ["....a.a....", "....kkk....", ".kkkccckkk.", "kwwkkkkkwwk", ".kkxxxxxkk.", "..kkkkkkk..", "...ktttk...", "....kkk....", ".....s....."]
  perch:
    - [".kkkk....a", "kwwwwkk.a.", ".kkwwwkkk.", ".ktkkkcxxk", "sktkxkcxek", ".ktkxkcxxk", "..kkkpkkk.", "...k.k.k.."]

clips:
  sleep: # its wings lie flat
    seconds: 2.5
    frames: 2
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - ["..........", "kkkkkk....", "kwwwwwkkk.", ".kkkkkcxxk", "sktkxkckkk", "..kkkpkkka"]
      - [".kkkk.....", "kwwwwkk...", ".kkwwwkkk.", ".ktkkkcxxk", "sktkxkckkk", "..kkkpkkka"]
  eat: # it tips up, and buries its face
    seconds: 0.8
    frames: 4
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - [".kkkk....a", "kwwwwkk.a.", ".kkwwwkkk.", ".ktkkkcxxk", "sktkxkcxek", ".ktkxkcxxk", "..kkkpkkk.", "...k.k.k.."]
      - ["..kkkk....", ".kwwwwk...", "sktkwwkk.a", ".ktkkkcxka", ".ktkxkcxxk", "..kkxkcxek", "...kkpkkk.", "...k.k.k.."]
      - ["s..kkk....", ".kkwwwk...", "ktkkwwk...", "ktkxkkck..", ".kkxkcxxka", "..kkkcxxxk", "...kpkxexk", "...k.kkkk."]
      - ["s.kkk.....", ".kwwwwk...", "ktkkwwk...", "ktkxkkck.a", ".kkxkcxxka", "..kkkcxxxk", "...kpkxexk", "...k.kkkk."]

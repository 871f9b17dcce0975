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
    - ["...kk.kk....", "..kwwkwwk...", "..kwwkwwk..a", "...kwkwk..a.", "..k.k.kkkk..", ".ktkxkcxxxk.", "kttkxkcxexxk", "sttkxkcxxxxk", ".ktkxkccxxk.", "..k.kpkkkk.."]
    - ["............", ".kkk........", "kwwwkkk....a", ".kwwwwwk..a.", "..kkkkkkkk..", ".ktkxkcxxxk.", "kttkxkcxexxk", "sttkxkcxxxxk", ".ktkxkccxxk.", "..k.kpkkkk.."]
  front:
    - [".kk...s...kk.", "kwwk.ktk.kwwk", "kwwwkkkkkwwwk", ".kwwkxxxkwwk.", "..kkkkkkkkk..", "...kcxxxck...", "..kcxexexck..", "..kcxxxxxck..", "...kcxxxck...", "....kkkkk...."]
    - ["......s......", ".....ktk.....", ".kkk.kkk.kkk.", "kwwwkxxxkwwwk", ".kwkkkkkkkwk.", "..kkcxxxckk..", "..kcxexexck..", "..kcxxxxxck..", "...kcxxxck...", "....kkkkk...."]
  back:
    - ["...a.....a...", "....akkka....", ".kk.kxxxk.kk.", "kwwkkxxxkkwwk", "kwwwkkkkkwwwk", ".kwwkccckwwk.", "..kkkkkkkkk..", "...kxxxxxk...", "....kkkkk....", "....ktttk....", ".....kkk....."]
    - ["...a.....a...", "....akkka....", "....kxxxk....", "....kxxxk....", ".kkk.kkk.kkk.", "kwwwkccckwwwk", ".kwkkkkkkkwk.", "..kkxxxxxkk..", "....kkkkk....", "....ktttk....", ".....kkk....."]
  perch:
    - ["..kkk.......", ".kwwwkk....a", "..kwwwwk..a.", "..kkkkkkkk..", ".ktkxkcxxxk.", "kttkxkcxexxk", "sttkxkcxxxxk", ".ktkxkccxxk.", "..k.kpkkkk..", "...k..k..k.."]

clips:
  sleep: # its wings lie flat
    seconds: 2.5
    frames: 2
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - [".kkkkk......", "kwwwwwk.....", ".kkkkkkkkk..", ".ktkxkcxxxk.", "sttkxkckkxxk", ".ktkxkccxxka", "..k.kpkkkk.."]
      - ["..kkkk......", ".kwwwwk.....", "..kwwwwkkk..", ".ktkkkkxxxk.", "sttkxkckkxxk", ".ktkxkccxxka", "..k.kpkkkk.."]
  eat: # it tips up, and buries its face
    seconds: 0.8
    frames: 4
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - ["..kkk.......", ".kwwwkk....a", "..kwwwwk..a.", "..kkkkkkkk..", ".ktkxkcxxxk.", "kttkxkcxexxk", "sttkxkcxxxxk", ".ktkxkccxxk.", "..k.kpkkkk..", "...k..k..k.."]
      - ["...kkk......", "..kwwwkk....", "..kkwwwwk...", ".ktkkkkkkk.a", "sttkxkcxxxka", "kttkxkcxxxxk", ".kkkxkcxexxk", "...kxkccxxk.", "....kpkkkk..", "...k..k..k.."]
      - ["....kkk.....", "...kwwwk....", "skk.kwwwk...", "kttkkkkk....", "kttkxkckkk..", ".ktkxkcxxxka", "..kkxkcxxxxk", "...kxkcxexxk", "....kpkcxxk.", "....k.kkkk.."]
      - ["...kkk......", "..kwwwkk....", "skkkwwwwk...", "kttkkkkk....", "kttkxkckkk.a", ".ktkxkcxxxka", "..kkxkcxxxxk", "...kxkcxexxk", "....kpkcxxk.", "....k.kkkk.."]

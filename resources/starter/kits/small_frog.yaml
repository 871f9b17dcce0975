# A frog at its size in a world: it squats, then leaps with its legs trailing.
name: Small frog
moves: [walk, swim]
covering: skin
mass_kg: 0.03
gaits: [leap, kick]
shadow: {length: 10, width: 6}
coat: {flank: green, belly: yellow, marking: yellow, iris: white, tongue: orange}
legend:
  k: {colour: outline}
  e: {colour: eye}
  i: {colour: iris}
  u: {colour: belly}
  l: {colour: legs}
  t: {colour: tongue}
  m: {colour: marking, chance: 0.6, otherwise: flank} # spots
  s: {colour: marking, chance: 0.5, otherwise: flank} # more spots
  b: {colour: belly, chance: 0.4, otherwise: flank} # a pale side
slots:
  coat:
    options:
      pond: {weight: 1.5, words: a green back}
      golden: {words: a golden back, coat: {flank: yellow, belly: white, marking: orange}}
      dart: {words: dark spots, coat: {flank: orange, belly: yellow, marking: black}}
      blue: {words: a blue back, coat: {flank: blue, belly: white, marking: slate}}
      toad: {words: a brown back, coat: {flank: brown, marking: orange, legs: brown}}
  iris:
    options:
      pale: {}
      golden: {words: golden eyes, coat: {iris: yellow}}
mask:
  side:
    - ["....kkk.kkk..", "...kiiikiiik.", "...kieixieik.", "..kkxxxxxxxxk", ".kxsxxkxxxxxk", "kxxxxxukkkkk.", "kxmxxxxuuuk..", "kxxkkbbuuuk..", "kllllklkklk..", "kklllkllkllk.", ".kkkkkkkkkkk."]
    - ["......kkk.kkk..", ".....kiiikiiik.", ".....kieixieik.", "....kxxxxxxxxxk", "...kxsxxkxxxxxk", "..kxxxxxukkkkk.", ".kxxmxxuuuuk...", "klllxxbuullk...", "klllkkkkkkllk..", ".kllk.....kk...", "kllk...........", ".kk............"]
    - ["......kkk.kkk..", ".....kiiikiiik.", ".....kieixieik.", "....kxxxxxxxxxk", "...kxsxxkxxxxxk", "..kxxxxxukkkkk.", ".kxxmxxuuuuk...", "klllxxbuullk...", "klllkkkkkkllk..", ".kllk.....kk...", "kllk...........", ".kk............", ".", "."]
  front:
    - ["..kkk...kkk..", ".kiiik.kiiik.", ".kieikkkieik.", ".kxxxxsxxxxk.", ".kxkxxxxxkxk.", ".kxxkkkkkxxk.", ".kkxxuuuxxkk.", "klkxuuuuuxklk", "klkxkuuukxklk", "kllxxkkkxxllk", ".kkkk...kkkk."]
    - ["..kkk...kkk..", ".kiiik.kiiik.", ".kieikkkieik.", ".kxxxxsxxxxk.", ".kxkxxxxxkxk.", ".kxxkkkkkxxk.", "kkkxxuuuxxkkk", "kllxuuuuuxllk", ".kkxuuuuuxkk.", ".kllkkkkkllk.", "klllk...klllk", ".kkk.....kkk."]
    - ["..kkk...kkk..", ".kiiik.kiiik.", ".kieikkkieik.", ".kxxxxsxxxxk.", ".kxkxxxxxkxk.", ".kxxkkkkkxxk.", "kkkxxuuuxxkkk", "kllxuuuuuxllk", ".kkxuuuuuxkk.", ".kllkkkkkllk.", "klllk...klllk", ".kkk.....kkk.", ".", "."]
  back:
    - ["....kkk.kkk..", "...kiiikiiik.", "...kxiekxiek.", "...kxxxxxxxxk", "..kxxsxxxxxxk", ".kxxxxxxxkkk.", "kxxmxxxxuuk..", "kxxxxkkkuuk..", "kxxxklllklk..", ".kxxkllllklk.", "..kkkkkkkkkk."]
    - ["....kkk.kkk..", "...kiiikiiik.", "...kxiekxiek.", "...kxxxxxxxxk", "..kxxsxxxxxxk", "..kxxxxxxkkk.", ".kxxmxxxuuk..", ".kxxxxxuullk.", "kllkklllkkllk", "klk.kllk..kk.", "kk.kllk......", "....kk......."]
    - ["....kkk.kkk..", "...kiiikiiik.", "...kxiekxiek.", "...kxxxxxxxxk", "..kxxsxxxxxxk", "..kxxxxxxkkk.", ".kxxmxxxuuk..", ".kxxxxxuullk.", "kllkklllkkllk", "klk.kllk..kk.", "kk.kllk......", "....kk.......", ".", "."]

clips:
  attack: # it shoots out its tongue
    seconds: 0.6
    frames: 4
    events: [{name: strike, time: 0.3}]
    pictures:
      - ["....kkk.kkk..", "...kiiikiiik.", "...kieixieik.", "..kkxxxxxxxxk", ".kxsxxkxxxxxk", "kxxxxxukkkkk.", "kxmxxxxuuuuuk", "kxxkkbbuuuuuk", "kllllklkuuuk.", "kklllkllkllk.", ".kkkkkkkkkkk."]
      - [".......kkk.kkk..", "......kiiikiiik.", "......kieixieik.", ".....kkxxxxxxxxk", "....kxsxxkxxxxxk", "...kxxxxxuktttttttt", "...kxmxxxxuuuk..", "...kxxkkxxuuuk..", "...kllllklkklk..", "...kklllkllkllk.", "....kkkkkkkkkkk."]
      - ["............kkk.kkk..", "...........kiiikiiik.", "...........kieixieik.", "..........kkxxxxxxxxk", ".........kxsxxkxxxxxk", "........kxxxxxukttttttttttttt", "........kxmxxxxuuuk..", "........kxxkkxxuuuk..", "........kllllklkklk..", "........kklllkllkllk.", ".........kkkkkkkkkkk."]
      - ["......kkk.kkk..", ".....kiiikiiik.", ".....kieixieik.", "....kkxxxxxxxxk", "...kxsxxkxxxxxk", "..kxxxxxukttttttt", "..kxmxxxxuuuk..", "..kxxkkxxuuuk..", "..kllllklkklk..", "..kklllkllkllk.", "...kkkkkkkkkkk."]
  call:
    seconds: 0.9
    frames: 4
    events: [{name: call, time: 0.25}]
    pictures:
      - ["....kkk.kkk..", "...kiiikiiik.", "...kieixieik.", "..kkxxxxxxxxk", ".kxsxxkxxxxxk", "kxxxxxukkkkk.", "kxmxxxxuuuk..", "kxxkkbbuuuk..", "kllllklkklk..", "kklllkllkllk.", ".kkkkkkkkkkk."]
      - ["....kkk.kkk..", "...kiiikiiik.", "...kieixieik.", "..kkxxxxxxxxk", ".kxsxxkxxxxxk", "kxxxxxukkkkk.", "kxmxxxxuuuuuk", "kxxkkbbuuuuuk", "kllllklkuuuk.", "kklllkllkllk.", ".kkkkkkkkkkk."]
      - ["....kkk.kkk..", "...kiiikiiik.", "...kieixieik.", "..kkxxxxxxxxk", ".kxsxxkxxxxxk", "kxxxxxukkkkk.", "kxmxxxxuuuk..", "kxxkkbbuuuk..", "kllllklkklk..", "kklllkllkllk.", ".kkkkkkkkkkk."]
      - ["....kkk.kkk..", "...kiiikiiik.", "...kieixieik.", "..kkxxxxxxxxk", ".kxsxxkxxxxxk", "kxxxxxukkkkk.", "kxmxxxxuuuuuk", "kxxkkbbuuuuuk", "kllllklkuuuk.", "kklllkllkllk.", ".kkkkkkkkkkk."]
  sleep:
    seconds: 2.5
    frames: 2
    loops: true
    pictures:
      - ["....kkk.kkk..", "..kkxxxkxxxk.", ".kxsxkkxxkkxk", "kxxxxxxxxxxxk", "kxmkkxukkkkk.", "kllllklllklk.", ".kkkkkkkkkkk."]
      - ["....kkk.kkk..", "..kkxxxkxxxk.", ".kxsxkkxxkkxk", "kxxxxxxxxxxxk", "kxxxxxxxxxxxk", "kxmkkxukkkkk.", "kllllklllklk.", ".kkkkkkkkkkk."]

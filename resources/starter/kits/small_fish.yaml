# A schooling fish, a few pixels long: a bright sliver with a forked tail.
name: Small fish
moves: swim
covering: scales
mass_kg: 0.005
gaits: [swim]
coat: {back: grey, flank: white, belly: white, marking: yellow, accent: orange, stripe: grey}
legend:
  k: {colour: outline}
  b: {colour: back}
  w: {colour: belly}
  e: {colour: eye}
  s: {colour: marking, chance: 0.5, otherwise: flank} # spot
  l: {colour: stripe, chance: 0.5, otherwise: flank}
  g: {colour: marking, chance: 0.3, otherwise: flank} # gills
  f: {colour: accent, chance: 0.6, otherwise: flank} # tail
  d: {colour: accent, chance: 0.5, otherwise: back} # back fin
  p: {colour: accent, chance: 0.4, otherwise: outline} # belly fin
slots:
  coat:
    options:
      silver: {weight: 3, words: silver sides}
      golden:
        weight: 2
        words: golden sides
        coat: {flank: yellow, belly: yellow, marking: orange, accent: brown, stripe: white}
      rosy: {words: a red belly, coat: {belly: orange, marking: yellow}}
      copper: {words: copper sides, coat: {back: brown, flank: orange, accent: yellow, stripe: yellow}}
mask:
  side:
    - [".....kk....", "kk..kddkk..", "kfkkbbbbbk.", ".kflsxgxexk", "kfkkwwwwwk.", "kk..kpkkk.."]
    - [".....kk....", ".k..kddkk..", "kfkkbbbbbk.", "kfflsxgxexk", "kfkkwwwwwk.", ".k..kpkkk.."]
    - [".....kk....", "kk..kddkk..", "kfkkbbbbbk.", ".kflsxgxexk", "kfkkwwwwwk.", "kk..kpkkk.."]
    - [".....kk....", "kk..kddkk..", "kfkkbbbbbk.", "kfflsxgxexk", ".kkkwwwwwk.", "....kpkkk.."]
  front:
    - ["..kk.....", ".kfk.....", "kffkkkk..", "kkkbbbdk.", "..klxbbk.", "..kwsxxbk", "..kpwxexk", "...kkwxxk", ".....kkk."]
    - ["...kk....", "..kfk....", ".kffkkk..", ".kkbbbdk.", "..klxbbk.", "..kwsxxbk", "..kpwxexk", "...kkwxxk", ".....kkk."]
  back:
    - [".....kkk.", "...kkbxxk", "..kdbxexk", "..kbxsxwk", "..kblwwk.", "kkkbwwpk.", "kffkkkk..", ".kfk.....", "..kk....."]
    - [".....kkk.", "...kkbxxk", "..kdbxexk", "..kbxsxwk", "..kblwwk.", ".kkbwwpk.", ".kffkkk..", "..kfk....", "...kk...."]

clips:
  die: # it rolls over, and floats up
    seconds: 0.875
    frames: 7
    pictures:
      - [".....d....", "ff..kkkk..", ".fkksxxxk.", ".fkllxgexk", "ff..kwwwk.", "....pkkk.."]
      - [".....dkkk.", "....kxxexk", "..kksxgwk.", "ffkllwwk..", ".ff.kkk...", ".f........"]
      - ["ff..kkkk..", ".fkkllgexk", "ff..kkkkk.", "..........", ".........."]
      - ["....pkkk..", "ff.kwwwwk.", ".fkwwwgkxk", "ff.kkkkkk.", ".....d....", ".........."]
      - ["....pkkk..", "...kwwwwk.", ".fkwwwgkxk", "ffkkkkkkk.", "ff...d....", "..........", ".........."]
      - ["....pkk...", "...kwwwk..", "..kwwwwwk.", ".fkkllkkxk", "ff..kkkkk.", ".f...d....", "..........", ".........."]
      - ["....pkk...", "...kwwwk..", "..kwwwwwk.", ".fkkllkkxk", "ff..kkkkk.", ".f...d....", ".........."]
  sleep: # it hangs in the water with its eye shut
    seconds: 2.5
    frames: 2
    loops: true
    pictures:
      - ["....kkkk..", ".fkksxxxk.", "ffkllxkkxk", "ff..kwwwk.", ".f..pkkk.."]
      - ["....kkkk..", ".fkksxxxk.", "ffkllxkkxk", "ff..kwwwk.", ".f..pkkk..", ".........."]

# A schooling fish, a few pixels long: a bright sliver with a forked tail.
name: Small fish
moves: swim
covering: scales
mass_kg: 0.005
gaits: [swim]
coat: {back: slate, flank: white, belly: white, marking: yellow, accent: orange, stripe: yellow}
legend:
  k: {colour: outline}
  b: {colour: back}
  w: {colour: belly}
  e: {colour: eye}
  s: {colour: marking, chance: 0.5, otherwise: flank} # spot
  l: {colour: stripe, chance: 0.5, otherwise: flank}
  g: {colour: marking, chance: 0.3, otherwise: flank} # gills
  f: {colour: accent} # tail
  d: {colour: accent, chance: 0.5, otherwise: back} # back fin
  p: {colour: accent, chance: 0.4, otherwise: belly} # belly fin
slots:
  coat:
    options:
      silver: {weight: 2, words: silver sides}
      golden:
        weight: 2
        words: golden sides
        coat: {back: orange, flank: yellow, belly: white, marking: white, stripe: white}
      rosy: {words: a red belly, coat: {belly: orange, marking: yellow}}
      copper: {words: copper sides, coat: {back: brown, flank: orange, accent: yellow, stripe: yellow}}
mask:
  side:
    - ["kk...kkkk...", "kfk.kbddbkk.", "kffkbbxxxxxk", ".kfxlsxgxexk", "kffkwwwwwwk.", "kfk.kkpwkk..", "kk....kk...."]
    - [".....kkkk...", "kkk.kbddbkk.", "kffkbbxxxxxk", ".kfxlsxgxexk", "kffkwwwwwwk.", "kkk.kkpwkk..", "......kk...."]
    - ["kk...kkkk...", "kfk.kbddbkk.", "kffkbbxxxxxk", ".kfxlsxgxexk", "kffkwwwwwwk.", "kfk.kkpwkk..", "kk....kk...."]
    - [".k...kkkk...", "kfk.kbddbkk.", ".kfkbbxxxxxk", ".kfxlsxgxexk", ".kfkwwwwwwk.", "kfk.kkpwkk..", ".k....kk...."]
  front:
    - ["kk.........", "kfk.kkkk...", "kffkbddbkk.", ".kfxbbxxxxk", "kffklsgxexk", "kfkkwwwwwwk", "kk..kpwwkk.", ".....kkk..."]
    - ["...........", "kkk.kkkk...", "kffkbddbkk.", ".kfxbbxxxxk", "kffklsgxexk", "kkkkwwwwwwk", "....kpwwkk.", ".....kkk..."]
  back:
    - [".....kkkkk.", "kk..kddxxxk", "kfkkbbxxexk", "kffkbsgwwwk", ".kfxlwwwwk.", "kffkkpwkk..", "kfk..kk....", "kk........."]
    - [".....kkkkk.", "....kddxxxk", "kkkkbbxxexk", "kffkbsgwwwk", ".kfxlwwwwk.", "kffkkpwkk..", "kkk..kk....", "..........."]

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

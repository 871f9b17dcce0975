# A schooling fish, a few pixels long: a bright sliver with a forked tail.
name: Small fish
moves: swim
covering: scales
mass_kg: 0.005
gaits: [swim]
coat: {back: slate, flank: white, belly: white, marking: yellow, accent: orange, stripe: grey}
legend:
  b: {colour: back}
  w: {colour: belly}
  e: {colour: eye}
  s: {colour: marking, chance: 0.5, otherwise: flank} # spot
  l: {colour: stripe, chance: 0.5, otherwise: flank}
  g: {colour: marking, chance: 0.3, otherwise: flank} # gills
  f: {colour: accent, chance: 0.6, otherwise: back} # tail
  d: {colour: back, chance: 0.6} # back fin
  p: {colour: accent, chance: 0.4} # belly fin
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
    - [".....d....", "ff..bbbb..", ".fbbsxxxb.", ".fbllxgexb", "ff..bwwwb.", "....pbbb.."]
    - [".....d....", ".f..bbbb..", ".ffbsxxxb.", ".ffllxgexb", ".f..bwwwb.", "....pbbb.."]
    - [".....d....", "ff..bbbb..", ".fbbsxxxb.", ".fbllxgexb", "ff..bwwwb.", "....pbbb.."]
    - ["f....d....", "ff..bbbb..", ".fbbsxxxb.", "ffbllxgexb", "....bwwwb.", "....pbbb.."]
  front:
    - ["ff.ff", ".fff.", "..b..", ".bxb.", "bxswb", "blxwb", "bxexb", ".bxb.", "..b.."]
    - ["f.f..", ".ff..", "..b..", ".bxb.", "bxswb", "blxwb", "bxexb", ".bxb.", "..b.."]
    - ["ff.ff", ".fff.", "..b..", ".bxb.", "bxswb", "blxwb", "bxexb", ".bxb.", "..b.."]
    - ["..f.f", "..ff.", "..b..", ".bxb.", "bxswb", "blxwb", "bxexb", ".bxb.", "..b.."]
  back:
    - ["..b..", ".bxb.", "bxexb", "blxwb", "bxswb", ".bxb.", "..b..", ".fff.", "ff.ff"]
    - ["..b..", ".bxb.", "bxexb", "blxwb", "bxswb", ".bxb.", "..b..", ".ff..", "f.f.."]
    - ["..b..", ".bxb.", "bxexb", "blxwb", "bxswb", ".bxb.", "..b..", ".fff.", "ff.ff"]
    - ["..b..", ".bxb.", "bxexb", "blxwb", "bxswb", ".bxb.", "..b..", "..ff.", "..f.f"]

clips:
  die: # it rolls over, and floats up
    seconds: 0.875
    frames: 7
    pictures:
      - [".....d....", "ff..bbbb..", ".fbbsxxxb.", ".fbllxgexb", "ff..bwwwb.", "....pbbb.."]
      - [".....dbbb.", "....bxxexb", "..bbsxgwb.", "ffbllwwb..", ".ff.bbb...", ".f........"]
      - ["ff..bbbb..", ".fbbllgexb", "ff..bbbbb.", "..........", ".........."]
      - ["....pbbb..", "ff.bwwwwb.", ".fbwwwgbxb", "ff.bbbbbb.", ".....d....", ".........."]
      - ["....pbbb..", "...bwwwwb.", ".fbwwwgbxb", "ffbbbbbbb.", "ff...d....", "..........", ".........."]
      - ["....pbb...", "...bwwwb..", "..bwwwwwb.", ".fbbllbbxb", "ff..bbbbb.", ".f...d....", "..........", ".........."]
      - ["....pbb...", "...bwwwb..", "..bwwwwwb.", ".fbbllbbxb", "ff..bbbbb.", ".f...d....", ".........."]
  sleep: # it hangs in the water with its eye shut
    seconds: 2.5
    frames: 2
    loops: true
    pictures:
      - ["....bbbb..", ".fbbsxxxb.", "ffbllxbbxb", "ff..bwwwb.", ".f..pbbb.."]
      - ["....bbbb..", ".fbbsxxxb.", "ffbllxbbxb", "ff..bwwwb.", ".f..pbbb..", ".........."]

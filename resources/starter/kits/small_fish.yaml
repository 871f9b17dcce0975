# A schooling fish, a few pixels long: a bright sliver with a forked tail.
name: Small fish
moves: swim
covering: scales
mass_kg: 0.005
gaits: [swim]
coat: {back: slate, flank: white, belly: white, marking: yellow, accent: orange}
legend:
  b: {colour: back}
  w: {colour: belly}
  s: {colour: marking, chance: 0.5, otherwise: flank}
  f: {colour: accent, chance: 0.6, otherwise: back}
  d: {colour: back, chance: 0.6}
  e: {colour: eye}
slots:
  coat:
    options:
      silver: {weight: 3, words: silver sides}
      golden: {weight: 2, words: golden sides, coat: {flank: yellow, belly: yellow, marking: orange, accent: brown}}
      rosy: {words: a red belly, coat: {belly: orange, marking: yellow}}
mask:
  side:
    - [".....d....", "ff..bbbb..", ".fbbsxxxb.", ".fbxxxxexb", "ff..bwwwb.", ".....bbb.."]
    - [".....d....", ".f..bbbb..", ".ffbsxxxb.", ".ffxxxxexb", ".f..bwwwb.", ".....bbb.."]
    - [".....d....", "ff..bbbb..", ".fbbsxxxb.", ".fbxxxxexb", "ff..bwwwb.", ".....bbb.."]
    - ["f....d....", "ff..bbbb..", ".fbbsxxxb.", "ffbxxxxexb", "....bwwwb.", ".....bbb.."]
  front:
    - ["ff.ff", ".fff.", "..b..", ".bxb.", "bxswb", "bxxwb", "bxexb", ".bxb.", "..b.."]
    - ["f.f..", ".ff..", "..b..", ".bxb.", "bxswb", "bxxwb", "bxexb", ".bxb.", "..b.."]
    - ["ff.ff", ".fff.", "..b..", ".bxb.", "bxswb", "bxxwb", "bxexb", ".bxb.", "..b.."]
    - ["..f.f", "..ff.", "..b..", ".bxb.", "bxswb", "bxxwb", "bxexb", ".bxb.", "..b.."]
  back:
    - ["..b..", ".bxb.", "bxexb", "bxxwb", "bxswb", ".bxb.", "..b..", ".fff.", "ff.ff"]
    - ["..b..", ".bxb.", "bxexb", "bxxwb", "bxswb", ".bxb.", "..b..", ".ff..", "f.f.."]
    - ["..b..", ".bxb.", "bxexb", "bxxwb", "bxswb", ".bxb.", "..b..", ".fff.", "ff.ff"]
    - ["..b..", ".bxb.", "bxexb", "bxxwb", "bxswb", ".bxb.", "..b..", "..ff.", "..f.f"]

# A schooling fish, seen through the surface.
name: Small fish
moves: swim
gaits: [swim]
coat: {back: slate, flank: slate, belly: white, accent: orange}
legend:
  b: {colour: back}
  w: {colour: belly}
  f: {colour: accent, chance: 0.6, otherwise: back}
  e: {colour: eye}
mask:
  side:
    - ["f..bbb.", ".fxxxeb", "f..www."]
    - ["ff.bbb.", ".fxxxeb", "...www."]
    - ["f..bbb.", ".fxxxeb", "f..www."]
    - ["...bbb.", ".fxxxeb", "ff.www."]
  front:
    - ["f.f", ".b.", "bbw", "bbw", ".b."]
    - ["ff.", ".b.", "bbw", "bbw", ".b."]
    - ["f.f", ".b.", "bbw", "bbw", ".b."]
    - [".ff", ".b.", "bbw", "bbw", ".b."]
  back:
    - [".b.", "bbw", "bbw", ".b.", "f.f"]
    - [".b.", "bbw", "bbw", ".b.", "ff."]
    - [".b.", "bbw", "bbw", ".b.", "f.f"]
    - [".b.", "bbw", "bbw", ".b.", ".ff"]

# A flocking bird, a few pixels long.
name: Small bird
moves: fly
gaits: [flutter]
shadow: {length: 3, width: 3}
coat: {flank: black, accent: slate, marking: grey, bill: yellow}
legend:
  b: {colour: bill}
  a: {colour: accent}
  s: {colour: marking, chance: 0.5, otherwise: accent}
mask:
  side:
    - [".x.....", "..xa...", "..xaxx.", "xxxsxxb", "...xx..", "......."]
    - [".......", ".......", ".xxaxx.", "xxxsxxb", "...xx..", "......."]
    - [".......", ".......", "....xx.", "xxxsxxb", "..xax..", ".xx...."]
    - [".......", ".......", "....xx.", "xxxsxxb", ".xxax..", "......."]
  front:
    - ["x.....x", "xa...ax", ".xaxax.", "..xxx..", "...b...", "......."]
    - [".......", ".......", "xxaxaxx", "..xxx..", "...b...", "......."]
    - [".......", ".......", "...x...", ".xaxax.", "xx.b.xx", "x.....x"]
    - [".......", ".......", ".xaxax.", "x.xxx.x", "...b...", "......."]
  back:
    - ["x.....x", "xa.x.ax", ".xasax.", "...x...", "..xxx..", "......."]
    - [".......", "...x...", "xxasaxx", "...x...", "..xxx..", "......."]
    - [".......", "...x...", "..asa..", ".x.x.x.", "x.xxx.x", "......."]
    - [".......", "...x...", ".xasax.", "x..x..x", "..xxx..", "......."]

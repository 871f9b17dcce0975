name: Boulder
moves: still
covering: stone
grows_on: {rock: 0.2, grass: 0.008, forest: 0.008, sand: 0.02, snow: 0.015}
shadow: {length: 13, width: 8}
coat: {flank: grey}
genes:
  size: {size: 0.25}
parts:
  stone: {shading: lit, roughness: 0.3, points: [{at: [0, 0, 2.5], radius: [5, 4, 3.6]}]}
slots:
  company:
    options:
      alone: {}
      pebble:
        parts:
          pebble: {shading: round, points: [{at: [4.5, -3, 1], radius: [2.8, 2.5, 2.2]}]}

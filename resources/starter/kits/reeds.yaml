name: Reeds
moves: still
covering: stems
grows_on: {marsh: 0.5, water: 0.05}
coat: {flank: slate, accent: brown}
genes:
  size: {size: 0.2}
  wind: {}
parts:
  tall:
    shape: tube
    points:
      - {}
      - {at: [0, 0, 7]}
      - {at: [0, 0, 8], colour: accent}
      - {at: [0, 0, 11], morphs: {wind: {at: [0.7, 0, 0]}}}
  blade: {shape: tube, points: [{at: [-2, 0, 0]}, {at: [-2, 0, 3]}, {at: [-4, 0, 7], morphs: {wind: {at: [0.7, 0, 1]}}}]}
  short:
    shape: tube
    points: [{at: [2, 0, 0]}, {at: [3, 0, 5]}, {at: [3, 0, 6], colour: accent}, {at: [3, 0, 8]}]

# A conifer of three ragged tiers, each with a lit patch.
name: Pine
moves: still
covering: needles
grows_on: {forest: 0.09, grass: 0.003, snow: 0.03, rock: 0.02}
camera: {pitch: [20, 20, 20]}
shadow: {length: 18, width: 18}
coat: {flank: slate, accent: grass, bark: brown}
genes:
  size: {range: [-1, 0.2], size: 0.3}
parts:
  trunk: {shape: tube, colour: bark, points: [{at: [0, 0, 1], radius: 1.8}, {at: [0, 0, 10], radius: 1.5}]}
  low:
    shape: polygon
    points:
      - {at: [0, -3, 26]}
      - {at: [-12, -3, 8]}
      - {at: [-7, -3, 9]}
      - {at: [-5, -3, 6]}
      - {at: [-1, -3, 8]}
      - {at: [3, -3, 6]}
      - {at: [6, -3, 9]}
      - {at: [12, -3, 8]}
  middle:
    shape: polygon
    contour: 1
    points:
      - {at: [0, -6, 34]}
      - {at: [-9, -6, 18]}
      - {at: [-5, -6, 19]}
      - {at: [-2, -6, 16]}
      - {at: [1, -6, 18]}
      - {at: [4, -6, 17]}
      - {at: [9, -6, 18]}
  top:
    shape: polygon
    contour: 1
    points:
      - {at: [0, -9, 42]}
      - {at: [-6, -9, 28]}
      - {at: [-2, -9, 28]}
      - {at: [0, -9, 26]}
      - {at: [2, -9, 28]}
      - {at: [6, -9, 28]}
  top_light:
    shape: polygon
    colour: accent
    group: top
    points: [{at: [0, -9.5, 42]}, {at: [-5, -9.5, 30]}, {at: [-2, -9.5, 32]}, {at: [0, -9.5, 31]}]
  middle_light:
    shape: polygon
    colour: accent
    group: middle
    points: [{at: [-3, -6.5, 26]}, {at: [-7, -6.5, 20]}, {at: [-3, -6.5, 22]}, {at: [-1, -6.5, 21]}]
  low_light:
    shape: polygon
    colour: accent
    group: low
    points: [{at: [-5, -3.5, 16]}, {at: [-10, -3.5, 10]}, {at: [-5, -3.5, 12]}, {at: [-2, -3.5, 11]}]

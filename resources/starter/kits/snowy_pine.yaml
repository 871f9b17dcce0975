# A conifer with snow lying on each of its three tiers.
name: Snowy pine
moves: still
covering: needles
only_if_listed: true
grows_on: {snow: 0.04}
camera: {pitch: [10, 10, 10]}
shadow: {length: 18, width: 14}
coat: {flank: slate, accent: white, bark: brown}
genes:
  size: {range: [-1, 0.2], size: 0.3}
parts:
  trunk: {shape: tube, colour: bark, points: [{at: [0, 0, 1], radius: 1.8}, {at: [0, 0, 10], radius: 1.5}]}
  low:
    shape: polygon
    contour: 1
    points:
      - {at: [0, -3, 24]}
      - {at: [-12, -3, 7]}
      - {at: [-6, -3, 7]}
      - {at: [0, -3, 5]}
      - {at: [6, -3, 7]}
      - {at: [12, -3, 7]}
  low_snow:
    shape: polygon
    colour: accent
    group: low
    points:
      - {at: [0, -3.5, 24]}
      - {at: [-10, -3.5, 10]}
      - {at: [-4, -3.5, 12]}
      - {at: [0, -3.5, 10]}
      - {at: [4, -3.5, 13]}
      - {at: [8, -3.5, 13]}
  middle:
    shape: polygon
    contour: 1
    points:
      - {at: [0, -6, 33]}
      - {at: [-9, -6, 17]}
      - {at: [-4.5, -6, 17]}
      - {at: [0, -6, 15]}
      - {at: [4.5, -6, 17]}
      - {at: [9, -6, 17]}
  middle_snow:
    shape: polygon
    colour: accent
    group: middle
    points:
      - {at: [0, -6.5, 33]}
      - {at: [-7, -6.5, 20]}
      - {at: [-3, -6.5, 22]}
      - {at: [0, -6.5, 20]}
      - {at: [3, -6.5, 23]}
      - {at: [6, -6.5, 22]}
  top:
    shape: polygon
    contour: 1
    points:
      - {at: [0, -9, 41]}
      - {at: [-6, -9, 27]}
      - {at: [-3, -9, 27]}
      - {at: [0, -9, 25]}
      - {at: [3, -9, 27]}
      - {at: [6, -9, 27]}
  top_snow:
    shape: polygon
    colour: accent
    group: top
    points:
      - {at: [0, -9.5, 41]}
      - {at: [-5, -9.5, 30]}
      - {at: [-2, -9.5, 31]}
      - {at: [0, -9.5, 29]}
      - {at: [2, -9.5, 32]}
      - {at: [4, -9.5, 32]}

# A forked trunk under flat, high crowns.
name: Acacia
moves: still
covering: leaves
only_if_listed: true
grows_on: {sand: 0.004, grass: 0.02}
camera: {pitch: [10, 10, 10]}
shadow: {length: 28, width: 12}
coat: {flank: slate, accent: grass, bark: brown}
genes:
  size: {range: [-1, 0.3], size: 0.15}
parts:
  trunk:
    shape: tube
    colour: bark
    points:
      - {at: [0, 0, 1], radius: 2}
      - {at: [1, 0, 9], radius: 1.4}
      - {at: [-3, 0, 18], radius: 1.1}
      - {at: [-7, 0, 29], radius: 0.9}
  fork:
    shape: tube
    colour: bark
    group: trunk
    points: [{at: [1, 0, 9], radius: 1.2}, {at: [7, 0, 16], radius: 1}, {at: [12, 0, 23], radius: 0.9}]
  twig:
    shape: tube
    colour: bark
    group: trunk
    points: [{at: [-3, 0, 18], radius: 0.9}, {at: [3, 0, 29], radius: 0.9}]
  crown:
    contour: 99
    points:
      - {at: [-3, -2, 32], radius: [11, 4, 3.4]}
      - {at: [-12, -2, 30], radius: [7, 4, 2.2]}
      - {at: [6, -2, 30.5], radius: [6, 4, 2.2]}
      - {at: [14, -2, 24], radius: [8, 4, 2.3]}
  light:
    shape: patch
    colour: accent
    over: [crown]
    points:
      - {at: [-5, -2, 35], radius: [7, 7, 1.8]}
      - {at: [-14, -2, 32], radius: [4, 7, 1.2]}
      - {at: [13, -2, 26], radius: [5, 7, 1.2]}

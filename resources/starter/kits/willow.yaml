# A low dome, with curtains of leaves hanging from it.
name: Willow
moves: still
covering: leaves
only_if_listed: true
grows_on: {marsh: 0.012, forest: 0.05, grass: 0.012}
camera: {pitch: [10, 10, 10]}
shadow: {length: 26, width: 18}
coat: {flank: slate, accent: grass, bark: brown}
genes:
  size: {range: [-1, 0.3], size: 0.15}
parts:
  trunk:
    shape: tube
    colour: bark
    points:
      - {at: [0, 0, 1], radius: 3.2}
      - {at: [1, 0, 6], radius: 2.2}
      - {at: [-1, 0, 14], radius: 2}
      - {at: [0, 0, 24], radius: 1.8}
  crown:
    contour: 99
    points:
      - {at: [0, -2, 31], radius: [9, 6, 6]}
      - {at: [-8, -2, 27], radius: [7, 6, 6]}
      - {at: [8, -2, 27], radius: [7, 6, 6]}
  far_left:
    shape: tube
    group: crown
    points: [{at: [-14, -3, 26], radius: 2.2}, {at: [-16, -3, 17], radius: 1.7}, {at: [-16, -3, 8], radius: 0.6}]
  left:
    shape: tube
    group: crown
    points: [{at: [-9, -5, 24], radius: 2.2}, {at: [-10.5, -5, 15], radius: 1.7}, {at: [-10.5, -5, 6], radius: 0.6}]
  near_left:
    shape: tube
    group: crown
    points: [{at: [-4, -6, 24], radius: 2.2}, {at: [-5, -6, 19], radius: 1.7}, {at: [-5, -6, 14], radius: 0.6}]
  near_right:
    shape: tube
    group: crown
    points: [{at: [4, -6, 24], radius: 2.2}, {at: [5, -6, 18.5], radius: 1.7}, {at: [5, -6, 13], radius: 0.6}]
  right:
    shape: tube
    group: crown
    points: [{at: [9, -5, 24], radius: 2.2}, {at: [10.5, -5, 16], radius: 1.7}, {at: [10.5, -5, 8], radius: 0.6}]
  far_right:
    shape: tube
    group: crown
    points: [{at: [14, -3, 26], radius: 2.2}, {at: [16, -3, 18], radius: 1.7}, {at: [16, -3, 10], radius: 0.6}]
  light:
    shape: patch
    colour: accent
    over: [crown]
    points:
      - {at: [-2, -3, 35], radius: [6, 9, 2]}
      - {at: [-10, -3, 31], radius: [3.5, 9, 1.6]}
      - {at: [9, -3, 31], radius: [3.5, 9, 1.4]}
  streaks:
    shape: dots
    colour: accent
    over: [crown]
    contour: 9
    stamp: [x, x, x, ., x]
    points:
      - {at: [-14, -8, 23]}
      - {at: [-10, -8, 19]}
      - {at: [-6, -8, 26]}
      - {at: [-1, -8, 29]}
      - {at: [4, -8, 25]}
      - {at: [10, -8, 20]}
      - {at: [13, -8, 25]}

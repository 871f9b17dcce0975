# A bare, forked trunk.
name: Dead tree
moves: still
covering: bark
only_if_listed: true
grows_on: {marsh: 0.012, sand: 0.003, snow: 0.005}
camera: {pitch: [10, 10, 10]}
shadow: {length: 10, width: 6}
coat: {flank: brown}
genes:
  size: {range: [-1, 0.5], size: 0.2}
parts:
  trunk:
    shape: tube
    points:
      - {at: [0, 0, 1], radius: 2.6}
      - {at: [0, 0, 6], radius: 1.7}
      - {at: [-1, 0, 14], radius: 1.4}
      - {at: [1, 0, 21], radius: 1}
      - {at: [0, 0, 27], radius: 0.5}
  left:
    shape: tube
    group: trunk
    points: [{at: [-1, 0, 12], radius: 1.1}, {at: [-6, 0, 16], radius: 0.9}, {at: [-8, 0, 23], radius: 0.5}]
  right:
    shape: tube
    group: trunk
    points:
      - {at: [0, 0, 8], radius: 1.2}
      - {at: [6, 0, 12], radius: 1}
      - {at: [8, 0, 18], radius: 0.6}
      - {at: [11, 0, 21], radius: 0.5}
  twig: {shape: tube, group: trunk, points: [{at: [1, 0, 20]}, {at: [5, 0, 25]}]}

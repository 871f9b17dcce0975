name: Tentacles
bones:
  body: {at: [-0.8, 0, 0.6]} # where an invented beast gets it, in radii of that part of its body
parts:
  fore_tentacle:
    shape: tube
    colour: purple
    capabilities: [fin]
    mirror: true
    line: outlined
    points:
      - {at: [1, 2, 0], radius: 1.6}
      - {at: [0, 3.6, 4.4], radius: 1.3}
      - {at: [-2, 4.6, 8], radius: 1}
      - {at: [-0.6, 5, 11], radius: 0.8}
      - {at: [2, 5, 10.6]}
  hind_tentacle:
    shape: tube
    colour: purple
    capabilities: [fin]
    mirror: true
    line: outlined
    points:
      - {at: [-2.6, 2, 0], radius: 1.6}
      - {at: [-6, 4, 2.6], radius: 1.3}
      - {at: [-9.6, 5.6, 2.6], radius: 1}
      - {at: [-11.6, 6, 5.4], radius: 0.8}
      - {at: [-10, 6, 7.6]}

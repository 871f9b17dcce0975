name: A whip tail
bones:
  body: {at: [-0.8, 0, 0.3]} # where an invented beast gets it, in radii of that part of its body
parts:
  tail:
    shape: tube
    line: outlined
    points:
      - {at: [0, 0, 0], radius: 0.7}
      - {at: [-5, 0, -1], radius: 0.7}
      - {at: [-9, 0, 2], radius: 0.7}
      - {at: [-10, 0, 6], radius: 0.6}

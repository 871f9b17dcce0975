name: Arms
bones:
  body: {at: [0.6, 0, 0]} # where an invented beast gets it, in radii of that part of its body
parts:
  arm:
    shape: leg
    capabilities: [grasper]
    line: outlined
    points:
      - {at: [0, 2.5, 0], radius: 1.3}
      - {at: [3, 3, -2.5], radius: 0.7}
      - {at: [6, 3, -1], radius: 0.7}

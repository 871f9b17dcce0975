name: A beak
bones:
  head: {at: [0.8, 0, -0.25]} # where an invented beast gets it, in radii of that part of its body
parts:
  beak:
    shape: tube
    colour: yellow
    capabilities: [mouth]
    contour: 0.5
    points:
      - {at: [0.4, 0, 0], radius: 1.9}
      - {at: [3.2, 0, -0.1], radius: 1.5}
      - {at: [5, 0, -2.6], radius: 0.4}

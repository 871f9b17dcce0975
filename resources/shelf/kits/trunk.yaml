name: A trunk
bones:
  head: {at: [0.6, 0, -0.1]} # where an invented beast gets it, in radii of that part of its body
parts:
  trunk:
    shape: tube
    capabilities: [mouth]
    contour: 3
    points:
      - {at: [0, 0, 0], radius: 2.2}
      - {at: [3.6, 0, -2], radius: 1.7}
      - {at: [4.4, 0, -7], radius: 1.3}
      - {at: [6, 0, -9.4], radius: 1.1}
      - {at: [8, 0, -8.2], radius: 1.1}

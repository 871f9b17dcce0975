name: A bushy tail
bones:
  body: {at: [-0.8, 0, 0.3]} # where an invented beast gets it, in radii of that part of its body
parts:
  tail:
    shape: tube
    colour: accent
    contour: 0.8
    points:
      - {at: [0, 0, 0], radius: 1}
      - {at: [-4, 0, 1], radius: 2}
      - {at: [-7, 0, 4], radius: 2.7}
      - {at: [-8.5, 0, 9]}

name: A mane
bones:
  head: {at: [-0.6, 0, -0.1]} # where an invented beast gets it, in radii of that part of its body
parts:
  mane:
    colour: accent
    group: mane
    contour: 3
    points:
      - {at: [-0.6, 0, 0], radius: [3.8, 6.4, 6.4]}
  locks:
    shape: tube
    colour: accent
    group: mane
    contour: 3
    points:
      - {at: [-6.6, 0, 4.4]}
      - {at: [-1, 0, 3], radius: 3}
      - {at: [-7, 0, -1]}
      - {at: [-1, 0, -2.6], radius: 3.4}
      - {at: [0.4, 0, -9]}

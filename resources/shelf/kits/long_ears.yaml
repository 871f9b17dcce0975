name: Long ears
bones:
  head: {at: [-0.3, 0, 0.6]} # where an invented beast gets it, in radii of that part of its body
parts:
  ear:
    shape: tube
    mirror: true
    contour: 3
    points:
      - {at: [0, 1.8, 0], radius: 0.9}
      - {at: [-1.5, 2.9, 4], radius: 1.5}
      - {at: [-3, 3.8, 8.5]}

name: Round ears
bones:
  head: {at: [-0.3, 0, 0.7]} # where an invented beast gets it, in radii of that part of its body
parts:
  ear:
    colour: accent
    mirror: true
    contour: 3
    points:
      - {at: [0, 3, 0.8], radius: 2}

name: Pointed ears
bones:
  head: {at: [-0.3, 0, 0.6]} # where an invented beast gets it, in radii of that part of its body
parts:
  ear:
    shape: tube
    colour: accent
    mirror: true
    contour: 9
    points:
      - {at: [0, 2, 0], radius: 1.7}
      - {at: [-0.5, 3, 4.6], radius: 0.3}

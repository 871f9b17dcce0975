name: Curled horns
bones:
  head: {at: [0, 0, 0.6]} # where an invented beast gets it, in radii of that part of its body
parts:
  horn:
    shape: tube
    colour: yellow
    mirror: true
    contour: 9
    points:
      - {at: [0, 1.6, 0], radius: 1.3}
      - {at: [-1.5, 2.4, 4.5], radius: 1.2}
      - {at: [-5.5, 3.2, 6], radius: 1}
      - {at: [-8.5, 4, 3]}

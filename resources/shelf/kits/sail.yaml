name: A sail
bones:
  body: {at: [0, 0, 0.7]} # where an invented beast gets it, in radii of that part of its body
parts:
  sail:
    shape: polygon
    colour: accent
    points:
      - {at: [0, 0, 0]}
      - {at: [4, 0, 0]}
      - {at: [1, 0, 7]}
      - {at: [-2, 0, 5]}
      - {at: [-5, 0, 6]}
      - {at: [-6, 0, 0]}

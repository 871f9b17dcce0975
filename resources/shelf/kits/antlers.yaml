name: Antlers
bones:
  head: {at: [-0.2, 0, 0.6]} # where an invented beast gets it, in radii of that part of its body
parts:
  beam:
    shape: tube
    colour: white
    mirror: true
    points:
      - {at: [0, 1.6, 0]}
      - {at: [-1, 2.5, 3]}
      - {at: [-4, 5, 6]}
      - {at: [-4, 5, 10]}
  tine:
    shape: tube
    colour: white
    mirror: true
    points:
      - {at: [-1, 2.5, 3]}
      - {at: [2, 3, 6]}
      - {at: [2, 3, 8]}

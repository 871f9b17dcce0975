name: A single horn
bones:
  head: {at: [0.4, 0, 0.6]} # where an invented beast gets it, in radii of that part of its body
parts:
  horn:
    shape: tube
    colour: white
    points:
      - {at: [0, 0, 0], radius: 1.3}
      - {at: [3, 0, 8], radius: 0.3}

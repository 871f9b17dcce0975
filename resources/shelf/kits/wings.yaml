name: Wings
bones:
  body: {at: [0, 0, 0.7]} # where an invented beast gets it, in radii of that part of its body
parts:
  wing:
    shape: polygon
    colour: marking
    capabilities: [wing]
    mirror: true
    points:
      - {at: [0, 1, 0]}
      - {at: [3, 3, 3]}
      - {at: [0, 7, 9]}
      - {at: [-7, 11, 12]}
      - {at: [-5, 6, 5]}
      - {at: [-5, 1, 0]}

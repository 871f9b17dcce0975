name: Fins
bones:
  body: {at: [0, 0, -0.3]} # where an invented beast gets it, in radii of that part of its body
parts:
  fin:
    shape: polygon
    colour: accent
    capabilities: [fin]
    mirror: true
    points:
      - {at: [1, 2, 0]}
      - {at: [-3, 7, -4]}
      - {at: [-4, 2, 0]}

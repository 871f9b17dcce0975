name: Hocked legs
bones:
  body: {at: [-0.5, 0, 0]} # where an invented beast gets it, in radii of that part of its body
parts:
  hindleg:
    shape: leg
    line: half
    step: {fold: -1}
    points:
      - {at: [0, 2, 0], radius: 3}
      - {at: [0.3, 2, -4], radius: 1.8}
      - {at: [-2, 2, -7.5], radius: 0.6}
      - {at: [-1.5, 2, -13]}

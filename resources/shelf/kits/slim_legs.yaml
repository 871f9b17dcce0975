name: Slim legs
bones:
  body: {at: [0, 0, -0.2]} # where an invented beast gets it, in radii of that part of its body
parts:
  leg:
    shape: leg
    line: half
    step: {fold: 3}
    points:
      - {at: [0, 2, 0], radius: 2.1}
      - {at: [0, 2, -6], radius: 0.7}
      - {at: [0, 2, -12]}

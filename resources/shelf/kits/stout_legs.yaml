name: Stout legs
bones:
  body: {at: [0, 0, -0.2]} # where an invented beast gets it, in radii of that part of its body
parts:
  leg:
    shape: leg
    step: {fold: 2}
    points:
      - {at: [0, 2.6, 0], radius: 2.8}
      - {at: [-0.4, 2.6, -5], radius: 2}
      - {at: [0, 2.6, -10], radius: 1.6}

name: Splayed legs
bones:
  body: {at: [0, 0, -0.2]} # where an invented beast gets it, in radii of that part of its body
parts:
  fore_leg:
    shape: leg
    line: outlined
    shade_far: false
    points:
      - {at: [2.5, 3, 0], radius: 1.1}
      - {at: [4.5, 7.5, 0.5], radius: 0.7}
      - {at: [5.5, 9, -8]}
  middle_leg:
    shape: leg
    line: outlined
    shade_far: false
    points:
      - {at: [0, 3, 0], radius: 1.1}
      - {at: [0, 10, 1.5], radius: 0.7}
      - {at: [0, 12.5, -8]}
  hind_leg:
    shape: leg
    line: outlined
    shade_far: false
    points:
      - {at: [-2.5, 3, 0], radius: 1.1}
      - {at: [-5, 12, 3], radius: 0.7}
      - {at: [-7, 16, -8]}

name: Flippers
bones:
  body: {at: [0.3, 0, -0.4]} # where an invented beast gets it, in radii of that part of its body
parts:
  flipper:
    shape: tube
    colour: accent
    capabilities: [fin]
    mirror: true
    shade_far: true
    points:
      - {at: [0, 3, 0], radius: 1.3}
      - {at: [-1.4, 5.6, -2.6], radius: [2.3, 1.5, 1.7]}
      - {at: [-6.4, 8, -5], radius: 0.6}

name: A long muzzle
bones:
  head: {at: [0.4, 0, -0.2]} # where an invented beast gets it, in radii of that part of its body
parts:
  muzzle:
    shape: tube
    capabilities: [mouth]
    points:
      - {at: [0, 0, 0], radius: 2.1}
      - {at: [4.5, 0, -0.6], radius: 1.3}

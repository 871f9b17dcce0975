name: Claws
bones:
  body: {at: [0.6, 0, -0.1]} # where an invented beast gets it, in radii of that part of its body
parts:
  claw_arm:
    shape: leg
    capabilities: [grasper]
    line: outlined
    points:
      - {at: [0, 2.6, 0], radius: 1.4}
      - {at: [2.6, 4.4, -2.4], radius: 1}
      - {at: [6, 4.4, -1.6], radius: 1}
  claw:
    shape: tube
    tip_of: claw_arm
    colour: red
    points:
      - {at: [0.8, 0, 0.4], radius: 2.1}
      - {at: [3.4, 0, 2.4], radius: 1.3}
      - {at: [6.8, 0, 2]}
  claw_thumb:
    shape: tube
    tip_of: claw_arm
    colour: red
    group: claw
    points:
      - {at: [1.6, 0, -1], radius: 1.2}
      - {at: [3.6, 0, -2.4], radius: 0.9}
      - {at: [6, 0, -2]}

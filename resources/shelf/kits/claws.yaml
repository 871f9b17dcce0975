name: Arms with claws
bones:
  body: {at: [0.6, 0, -0.1]} # where an invented beast gets it, in radii of that part of its body
parts:
  claw_arm:
    shape: leg
    capabilities: [grasper]
    line: outlined
    points:
      - {at: [0, 2.6, 0], radius: 1.4}
      - {at: [3, 6.4, 0], radius: 1}
      - {at: [5.6, 7.4, 3], radius: 1}
  # The pincer opens both upwards and outwards, so that its gap shows from the side and from the front.
  claw:
    shape: tube
    tip_of: claw_arm
    colour: red
    line: outlined
    contour: 1
    points:
      - {at: [0.4, 0, 0.8], radius: 2.2}
      - {at: [1, 1.8, 4], radius: 1.4}
      - {at: [3, 1, 6.8]}
  claw_thumb:
    shape: tube
    tip_of: claw_arm
    colour: red
    line: outlined
    group: claw
    points:
      - {at: [1.2, -1, 1], radius: 1.2}
      - {at: [3.8, -2.6, 2.2], radius: 0.9}
      - {at: [5.6, -2, 4.4]}

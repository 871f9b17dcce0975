name: Antennae
bones:
  head: {at: [0.1, 0, 0.7]} # where an invented beast gets it, in radii of that part of its body
parts: # one leans further than the other, so that both show from the side
  left_antenna:
    shape: tube
    colour: black
    points: [{at: [0.6, 1.4, 0]}, {at: [1.8, 2.6, 4]}, {at: [4, 4, 6]}]
  right_antenna:
    shape: tube
    colour: black
    points: [{at: [-0.6, -1.4, 0]}, {at: [-0.8, -2.6, 4]}, {at: [0, -4, 6.6]}]
  knobs:
    colour: yellow
    points: [{at: [4.2, 4.2, 6.4], radius: 1.3}, {at: [0, -4.2, 7], radius: 1.3}]

name: A shell
bones:
  body: {at: [-0.7, 0, 0.6]} # where an invented beast gets it, in radii of that part of its body
parts:
  shell:
    colour: accent
    group: shell
    shading: rim
    contour: 0.5
    points:
      - {at: [0, 0, 1.6], radius: [6.6, 5.6, 5.8]}
  shell_rim:
    colour: yellow
    group: shell
    contour: 0.5
    points:
      - {at: [0, 0, -1.4], radius: [8, 6.6, 1.6]}
  plates:
    shape: dots
    colour: yellow
    over: [shell]
    mirror: true
    stamp: [xx, xx]
    points:
      - {at: [-4, 4.2, 2.8]}
      - {at: [-0.4, 4.6, 4.2]}
      - {at: [3.2, 4.6, 2.8]}

# A desert cactus: a ribbed column, with arms that turn up at the elbow.
name: Cactus
moves: still
covering: skin
grows_on: {sand: 0.012}
camera: {pitch: [12, 12, 12]}
shadow: {length: 12, width: 8}
coat: {flank: grass, marking: slate}
genes:
  size: {range: [-0.7, 1], size: 0.12}
  height: {}
  arms: {}
bones:
  top: {at: [0, 0, 22], morphs: {height: {at: [0, 0, 3]}}}
  left: {at: [-8.8, 0, 10], snap: true, morphs: {arms: {at: [0, 0, 2]}}}
  right: {at: [8.8, 0, 10], snap: true, morphs: {arms: {at: [0, 0, -3]}}}
parts:
  column: {shape: tube, group: stem, points: [{at: [0, 0, 1.6], radius: [3, 3, 1.8]}, {radius: 3.2, bone: top}]}
  rib:
    shape: tube
    colour: marking
    group: stem
    depth_bias: 4
    points: [{at: [1.2, 0, 0.6]}, {at: [1.2, 0, 0], bone: top}]
  spines:
    shape: dots
    colour: white
    contour: 9
    points: [{at: [-1.2, -3, 5]}, {at: [-1.2, -3, 10]}, {at: [-1.2, -3, 15]}, {at: [-1.2, -3, 0], bone: top}]
slots:
  left:
    options:
      none: {}
      arm:
        weight: 5
        words: an arm to the left
        parts:
          left_arm:
            shape: tube
            bone: left
            group: stem
            shading: round
            points:
              - {at: [7, 0, 0], radius: 1.9}
              - {at: [1.4, 0, 0.2], radius: 1.9}
              - {at: [0, 0, 2.6], radius: 2}
              - {at: [0, 0, 7], radius: 2}
  right:
    options:
      none: {}
      arm:
        weight: 5
        words: an arm to the right
        parts:
          right_arm:
            shape: tube
            bone: right
            group: stem
            shading: round
            points:
              - {at: [-7, 0, 0], radius: 1.9}
              - {at: [-1.4, 0, 0.2], radius: 1.9}
              - {at: [0, 0, 2.6], radius: 2}
              - {at: [0, 0, 6], radius: 2}
  flower:
    options:
      none: {weight: 2}
      bloom:
        words: an orange flower
        parts:
          flower: {bone: top, colour: orange, points: [{at: [0, -1, 3.8], radius: [2.2, 2, 1.6]}]}
          heart: {shape: dots, bone: top, colour: yellow, over: [flower], points: [{at: [0, -3, 4.2]}]}

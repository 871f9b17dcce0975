# A leaning trunk under a head of drooping fronds.
name: Palm
moves: still
covering: fronds
only_if_listed: true
grows_on: {sand: 0.022}
camera: {pitch: [10, 10, 10]}
shadow: {length: 18, width: 10}
coat: {flank: leaf, bark: brown, marking: orange}
genes:
  size: {range: [-1, 0.4], size: 0.12}
  lean: {}
bones:
  crown: {at: [5, 0, 31], snap: true, morphs: {lean: {at: [3, 0, 0]}}}
parts:
  trunk:
    shape: tube
    colour: bark
    bands: {spacing: 4, share: 0.25}
    points:
      - {at: [0, 0, 1], radius: 2.2}
      - {at: [0, 0, 10], radius: 1.6}
      - {at: [2, 0, 21], radius: 1.4, morphs: {lean: {at: [1, 0, 0]}}}
      - {radius: 1.3, bone: crown}
  high_left:
    shape: tube
    bone: crown
    shading: lit
    contour: 1
    points:
      - {at: [0, 1, 0], radius: 1}
      - {at: [-4, 1, 6], radius: 2.1}
      - {at: [-8, 1, 8], radius: 1.9}
      - {at: [-13, 1, 7], radius: 0.6}
  high_right:
    shape: tube
    bone: crown
    shading: lit
    contour: 1
    points:
      - {at: [0, 1, 0], radius: 1}
      - {at: [3, 1, 6], radius: 2.1}
      - {at: [7, 1, 9], radius: 1.9}
      - {at: [12, 1, 8], radius: 0.6}
  left:
    shape: tube
    bone: crown
    shading: lit
    contour: 1
    points:
      - {at: [0, -1, 0], radius: 1}
      - {at: [-7, -1, 2], radius: 2.1}
      - {at: [-12, -1, 0], radius: 1.9}
      - {at: [-16, -1, -6], radius: 0.6}
  right:
    shape: tube
    bone: crown
    shading: lit
    contour: 1
    points:
      - {at: [0, -1, 0], radius: 1}
      - {at: [7, -1, 2], radius: 2.1}
      - {at: [12, -1, 0], radius: 1.9}
      - {at: [16, -1, -6], radius: 0.6}
  low_left:
    shape: tube
    bone: crown
    shading: lit
    contour: 1
    points:
      - {at: [0, -3, 0], radius: 1}
      - {at: [-4, -3, -1], radius: 2.1}
      - {at: [-7, -3, -5], radius: 1.9}
      - {at: [-8, -3, -11], radius: 0.6}
  low_right:
    shape: tube
    bone: crown
    shading: lit
    contour: 1
    points:
      - {at: [0, -3, 0], radius: 1}
      - {at: [4, -3, -1], radius: 2.1}
      - {at: [7, -3, -5], radius: 1.9}
      - {at: [8, -3, -11], radius: 0.6}
  nuts: {bone: crown, colour: yellow, points: [{at: [0, -6, -1], radius: 1.6}]}

# A broad tree. Each clump of leaves is a group of its own, so that it is shaded apart from the next.
name: Oak
moves: still
covering: leaves
grows_on: {forest: 0.05, grass: 0.006}
camera: {pitch: [20, 20, 20]}
shadow: {length: 28, width: 26}
coat: {flank: leaf, bark: brown}
genes:
  size: {range: [-1, 0.3], size: 0.2}
  lean: {}
  crown: {}
parts:
  trunk:
    shape: tube
    colour: bark
    points:
      - {at: [0, 0, 1], radius: 3.2}
      - {at: [0, 0, 4], radius: 2.3}
      - {at: [0, 0, 10], radius: 2, morphs: {lean: {at: [1, 0, 0]}}}
      - {at: [0, 0, 18], radius: 1.8, morphs: {lean: {at: [2, 0, 0]}}}
  bough: {shape: tube, colour: bark, group: trunk, points: [{at: [0, 0, 8], radius: 1.4}, {at: [7, 0, 15], radius: 1}]}
  crown:
    shading: lit
    roughness: 0.8
    contour: 99
    points:
      - {at: [0, 2, 33], radius: [7.5, 7, 6.5], morphs: {lean: {at: [2, 0, 0]}}}
      - {at: [-8, 0, 28], radius: [7, 6, 6], morphs: {crown: {at: [0, 0, 2]}}}
      - {at: [8.5, 0, 29], radius: [7, 6, 6], morphs: {crown: {at: [0, 0, -2]}}}
  left: {shading: lit, roughness: 0.8, contour: 99, points: [{at: [-12, -3, 20], radius: [6, 6, 5.5]}]}
  right: {shading: lit, roughness: 0.8, contour: 99, points: [{at: [12, -3, 21], radius: [6, 6, 5.5]}]}
  heart:
    shading: lit
    roughness: 0.8
    contour: 99
    points: [{at: [0, -6, 27], radius: [6.5, 6, 5.5], morphs: {crown: {at: [2, 0, 0]}}}]
  low_left: {shading: lit, roughness: 0.8, contour: 99, points: [{at: [-4, -8, 19.5], radius: [6, 6, 5]}]}
  low_right:
    shading: lit
    roughness: 0.8
    contour: 99
    points: [{at: [5, -8, 20], radius: [5.5, 6, 4.5], morphs: {lean: {at: [0, 0, 1]}}}]

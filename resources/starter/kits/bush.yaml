# A low shrub. Each clump of leaves is a group of its own, so that it is shaded apart from the next.
name: Bush
moves: still
covering: leaves
grows_on: {forest: 0.03, grass: 0.008, marsh: 0.02}
camera: {pitch: [20, 20, 20]}
shadow: {length: 20, width: 12}
coat: {flank: slate, accent: grass}
legend:
  o: {colour: yellow}
genes:
  size: {range: [-0.6, 1], size: 0.14}
  lean: {}
  spread: {}
bones:
  top: {at: [0, 1, 7.4], snap: true, morphs: {lean: {at: [2, 0, 0]}}}
  left: {at: [-5, -1, 4], snap: true, morphs: {spread: {at: [-1, 0, 0]}, lean: {scale: 0.1}}}
  right: {at: [5, -1, 3.8], snap: true, morphs: {spread: {at: [1, 0, 0]}, lean: {scale: -0.1}}}
  front: {at: [0, -4, 3], snap: true, morphs: {lean: {at: [-1, 0, 0]}}}
parts:
  leaves:
    contour: 99
    points:
      - {radius: [5, 4, 4.6], bone: top}
      - {radius: [4.2, 3.6, 3.8], bone: left}
      - {radius: [4.2, 3.6, 3.6], bone: right}
      - {radius: [4.6, 3.4, 3], bone: front}
  light:
    shape: patch
    colour: accent
    points:
      - {at: [-1, -2.4, 2.8], radius: [3, 2.6, 1.7], bone: top}
      - {at: [-0.8, -2.2, 2.2], radius: [2.4, 2.2, 1.5], bone: left}
      - {at: [0.2, -2.2, 2.2], radius: [2.4, 2.2, 1.4], bone: right}
  sprigs:
    shape: dots
    colour: accent
    contour: 9
    stamp: [x.x, .x.]
    points: [{at: [0, -3, 1], bone: front}, {at: [2, -4, 1], bone: top}]
slots:
  fruit:
    options:
      none: {}
      blossom:
        words: white blossom
        parts:
          blossom:
            shape: dots
            colour: white
            contour: 9
            stamp: [.x., xox, .x.]
            points: [{at: [0, -3, 0.6], bone: left}, {at: [0, -3, 0.6], bone: right}, {at: [0, -3, 1], bone: top}]
      berries:
        weight: 1.5
        words: orange berries
        parts:
          berries:
            shape: dots
            colour: orange
            contour: 9
            stamp: [ox, xx]
            points: [{at: [-1, -3, 0.6], bone: left}, {at: [-0.6, -3, 0], bone: right}, {at: [-2, -3, 0.6], bone: top}]

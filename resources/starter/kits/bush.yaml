name: Bush
moves: still
grows_on: {forest: 0.03, grass: 0.008, marsh: 0.02}
camera: {pitch: [20, 20, 20]}
shadow: {length: 16, width: 11}
coat: {flank: leaf}
genes:
  size: {size: 0.18}
parts:
  leaves:
    shading: lit
    roughness: 0.8
    points:
      - {at: [0, 0, 5], radius: [4.5, 4, 4.2]}
      - {at: [-4, -1, 3], radius: [3.5, 3, 3]}
      - {at: [4.2, -1, 2.8], radius: [3.2, 3, 2.8]}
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
            points: [{at: [-4, -3, 4]}, {at: [0, -4, 4]}, {at: [2, -3, 7]}, {at: [4.5, -3, 3.5]}]

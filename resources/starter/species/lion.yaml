name: Lion
kit: cat
moves: [walk]
mass_kg: 190
hip_height_m: 0.85
size: 1.32
habitat: [grass, sand]
coat: {socks: yellow, ear: orange, nose: black}
countershading: {back_line: 0.9, belly_line: 0}
genes: {build: [-1, -0.4], legs: [0, 1], length: [-0.5, 0.5], muzzle: [1, 2]}
slots:
  coat: {golden: 1}
  eyes: {round: 1}
  ears: {round: 1}
  face: {plain: 1}
  mane: {full: 8, none: 1}
  markings: {plain: 1}
  tail: {tufted: 1}
eats: {zebra: 1, giraffe: 0.3, boar: 0.4}

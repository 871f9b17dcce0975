name: Leopard
kit: cat
moves: [walk]
mass_kg: 55
hip_height_m: 0.55
size: 1.16
habitat: [forest, rock, grass]
coat: {socks: yellow, ear: brown, nose: black}
countershading: {back_line: 0.9, belly_line: 0}
genes: {build: [-0.4, 0.3], length: [0, 1], head: [0.2, 0.6]}
slots:
  coat: {golden: 1}
  eyes: {round: 1}
  ears: {round: 1}
  face: {plain: 1}
  mane: {none: 1}
  markings: {spots: 1}
  tail: {sweeping: 1}
eats: {ibex: 1, deer: 0.8, boar: 0.4, hare: 0.3}

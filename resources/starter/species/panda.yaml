name: Panda
kit: heavy
moves: [walk]
mass_kg: 100
hip_height_m: 0.6
size: 1.15
habitat: [forest]
coat: {limbs: slate, ear: slate}
genes: {girth: [0, 1], hump: [-1.2, -0.4], neck: [-0.8, -0.2], head: [1, 1.6], muzzle: [-2.4, -1.4]}
slots:
  coat: {white: 1}
  legs: {paws: 1}
  markings: {pied: 1}
  face: {muzzle: 1}
  eyes: {glinting: 1}
  ears: {round: 1}
  tail: {stub: 1}

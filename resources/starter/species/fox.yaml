name: Fox
kit: canine
moves: [walk]
mass_kg: 6
hip_height_m: 0.3
size: 0.82
habitat: [grass, forest]
genes:
  build: [1, 1.8]
  legs: [-2, -1.4]
  head: [0, 0.3]
  ears: [0.4, 1.4]
  muzzle: [-0.8, 0.2]
  brush: [1.5, 3]
  shins: -1
patterns:
  - {kind: socks, colour: brown, share: 0.3}
slots:
  coat: {red: 1}
  face: {cheeks: 1}
  eyes: {gentle: 1}
  tail: {plume: 1}
eats: {hare: 1, squirrel: 0.5}
plant_share: 0.5

name: Ibex
kit: hoofed
moves: [walk]
mass_kg: 80
hip_height_m: 0.7
size: 1.02
habitat: [rock, snow]
coat: {throat: grey, socks: grey, accent: brown}
genes:
  build: [-1, -0.4]
  legs: [-0.6, 0]
  neck: [-0.6, 0]
  hump: [0.2, 0.35]
  ears: [-3, -2]
  muzzle: [0, 1]
  shins: 1.2
slots:
  coat: {grey: 1}
  face: {plain: 1}
  eyes: {gentle: 1}
  headgear: {curved: 1}
  mane: {beard: 1}
  markings: {plain: 1}
  tail: {stub: 1}
places: {rock: 0.8}

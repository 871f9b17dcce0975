name: Ibex
kit: hoofed
moves: [walk]
mass_kg: 80
hip_height_m: 0.7
habitat: [rock, snow]
coat: {throat: grey, socks: grey}
genes: {build: [-1, -0.4], legs: [-1.4, -0.6], neck: [-1.2, -0.4], ears: [-2, -1], muzzle: [0, 1], shins: 0.8}
slots:
  coat: {grey: 1}
  face: {plain: 1, pale_muzzle: 1}
  headgear: {curved: 1}
  mane: {beard: 1}
  markings: {plain: 2, saddle: 1}
  tail: {stub: 1}
places: {rock: 0.8}

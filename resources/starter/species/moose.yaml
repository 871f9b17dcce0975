name: Moose
kit: hoofed
mass_kg: 450
hip_height_m: 1.5
size: 1.38
habitat: [forest, marsh, snow]
coat: {belly: brown, chin: orange, throat: brown, accent: brown, horn: yellow, socks: brown}
genes:
  build: [-1.2, -0.7]
  legs: [0.6, 1.4]
  neck: [-0.8, -0.3]
  hump: [0.8, 1]
  ears: [-1.6, -1]
  muzzle: [1.2, 2]
  snout: [1, 1.3]
  shins: 0.8
slots:
  coat: {dark: 1}
  eyes: {glinting: 1}
  face: {pale_muzzle: 1}
  headgear: {palms: 1}
  mane: {beard: 1}
  markings: {plain: 1}
  tail: {stub: 1}

name: Zebra
kit: hoofed
moves: [walk]
mass_kg: 300
hip_height_m: 1.1
size: 1.25
habitat: [grass, sand]
coat: {flank: white, marking: slate, accent: slate, ear: white}
genes:
  build: [-1.2, -0.7]
  legs: [0, 0.8]
  neck: [-0.5, 0]
  hump: [0.15, 0.25]
  ears: [0, 0.6]
  ear_lift: [3, 3.4]
  muzzle: [2.2, 3]
  snout: [0.8, 1]
  head: -1.2
  shins: 0.95
slots:
  coat: {grey: 1}
  eyes: {gentle: 1}
  face: {dark_muzzle: 1}
  headgear: {none: 1}
  mane: {crest: 1}
  markings: {bold_stripes: 1}
  tail: {switch: 1}
places: {grass: 0.5}

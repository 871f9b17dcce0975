name: Zebra
kit: hoofed
moves: [walk]
mass_kg: 300
hip_height_m: 1.1
size: 1.1
habitat: [grass, sand]
coat: {flank: white, marking: black, accent: slate, ear: slate}
genes:
  build: [-1.2, -0.7]
  legs: [0, 0.8]
  neck: [0, 0.6]
  ears: [-1.4, -0.6]
  ear_lift: [2.4, 3]
  muzzle: [0.8, 1.6]
  snout: [0.5, 0.7]
  head: -1.2
  shins: 0.8
slots:
  coat: {grey: 1}
  eyes: {gentle: 1}
  face: {dark_muzzle: 1}
  headgear: {none: 1}
  mane: {crest: 1}
  markings: {bold_stripes: 1}
  tail: {switch: 1}
places: {grass: 0.5}

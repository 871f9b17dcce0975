name: Giraffe
kit: hoofed
moves: [walk]
mass_kg: 900
hip_height_m: 2.2
size: 1.32
habitat: [grass, sand]
coat: {marking: orange, accent: brown, throat: yellow}
genes:
  build: [0.3, 0.8]
  legs: [3, 4]
  neck: [7.5, 9]
  ears: [-2, -1]
  muzzle: [0.5, 1.5]
  snout: [0.1, 0.4]
  shins: 1.1
  head: -0.8
slots:
  coat: {sandy: 1}
  eyes: {gentle: 1}
  face: {plain: 1, pale_muzzle: 1}
  headgear: {knobs: 1}
  mane: {crest: 1}
  markings: {patches: 1}
  tail: {switch: 1}

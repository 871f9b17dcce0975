name: Boar
kit: heavy
mass_kg: 80
hip_height_m: 0.55
size: 0.98
habitat: [forest, marsh]
countershading: {back_line: 0.8, belly_line: 0.15}
genes: {girth: [-1.4, -0.4], hump: [-0.4, 0.6], neck: [-1.2, -0.4], head: [-0.4, 0.2]}
slots:
  coat: {brown: 1}
  legs: {trotters: 1}
  markings: {bristles: 1}
  face: {tusked: 1}
  eyes: {gentle: 1}
  ears: {pointed: 1}
  tail: {tassel: 1}
places: {forest: 0.6}

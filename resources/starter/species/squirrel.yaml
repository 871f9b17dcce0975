name: Squirrel
kit: hopper
mass_kg: 0.3
hip_height_m: 0.08
size: 0.74
habitat: [forest]
genes: {plumpness: [-1, -0.2], rangy: 0.3}
slots:
  coat: {russet: 4, grey: 1}
  markings: {plain: 1}
  face: {muzzle: 1, cheeks: 1}
  ears: {tufted: 1}
  tail: {bushy: 1}
places: {forest: 0.8}

name: Hare
kit: hopper
mass_kg: 3
hip_height_m: 0.22
size: 0.84
habitat: [grass, forest]
coat: {flank: camouflage, back: camouflage}
genes: {rangy: 0.7, plumpness: [0.4, 1.2], muzzle: [0, 1]}
slots:
  coat: {sandy: 1}
  markings: {plain: 1}
  face: {muzzle: 1, cheeks: 1}
  ears: {long: 1}
  tail: {flag: 1}
places: {grass: 0.6}

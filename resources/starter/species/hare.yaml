name: Hare
kit: hopper
mass_kg: 3
hip_height_m: 0.22
size: 1.05
habitat: [grass, forest]
coat: {flank: camouflage, back: camouflage}
genes: {rangy: 1, plumpness: [-1.2, -0.2], muzzle: [0, 1]}
slots:
  coat: {sandy: 1}
  markings: {plain: 1}
  ears: {long: 1}
  tail: {flag: 1}
places: {grass: 0.6}

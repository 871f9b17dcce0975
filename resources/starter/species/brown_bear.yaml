name: Brown bear
kit: heavy
mass_kg: 250
hip_height_m: 0.85
size: 1.35
habitat: [forest, rock]
coat: {face: orange, glint: black}
genes: {hump: [0.3, 1.4]}
slots:
  coat: {brown: 1}
  legs: {paws: 1}
  markings: {grizzled: 1}
  face: {muzzle: 1}
  eyes: {gentle: 1, wide: 3}
  ears: {round: 1}
  tail: {stub: 1}
eats: {deer: 1, moose: 0.6, boar: 0.6}
plant_share: 0.5

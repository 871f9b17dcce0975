name: Polar bear
kit: heavy
mass_kg: 450
hip_height_m: 1.05
size: 1.42
habitat: [snow, water]
places: {snow: 0.4, water: -0.3}
genes: {hump: [-1.6, -0.8], neck: [0.8, 1.5], head: [-1, -0.5], ears: [-1.4, -0.8], muzzle: [0.6, 1.6]}
slots:
  coat: {white: 1}
  legs: {paws: 1}
  markings: {plain: 1}
  face: {muzzle: 1}
  eyes: {gentle: 1}
  ears: {round: 1}
  tail: {stub: 1}
eats: {penguin: 1, moose: 0.4, ibex: 0.3, hare: 0.2}

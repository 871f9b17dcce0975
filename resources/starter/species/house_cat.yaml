name: House cat
kit: cat
moves: [walk]
mass_kg: 4
hip_height_m: 0.22
size: 0.82
habitat: [grass]
genes: {build: [0.2, 1.2], legs: [-2, -1], length: [-2.4, -1.4], head: [1.2, 1.8], muzzle: [-2, -1]}
slots:
  eyes: {round: 6, sleepy: 1}
  ears: {pointed: 1}
  mane: {none: 1}
  markings: {stripes: 2, plain: 1, patches: 1}
  tail: {raised: 1}
eats: {squirrel: 1, starling: 0.6, lizard: 0.5, parrot: 0.2}
player: ignores
relations: {villager: follows}

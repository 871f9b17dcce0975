name: House cat
kit: cat
moves: [walk]
mass_kg: 4
hip_height_m: 0.22
size: 0.78
habitat: [grass]
genes: {build: [0.4, 1.2], legs: [-0.4, 0.4], length: [-1, 0], head: [0.3, 0.7], ears: [1, 2], muzzle: [-1, 0]}
slots:
  coat: {ginger: 4, golden: 1, grey: 3, white: 1, sooty: 0.6}
  eyes: {round: 1}
  ears: {pointed: 1}
  mane: {none: 1}
  markings: {stripes: 3, plain: 2, patches: 0.5}
  tail: {raised: 1}
eats: {squirrel: 1, starling: 0.6, lizard: 0.5, parrot: 0.2}
player: ignores
relations: {villager: follows}

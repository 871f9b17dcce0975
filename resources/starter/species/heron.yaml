name: Heron
kit: walking_bird
moves: [walk, fly]
mass_kg: 1.5
size: 1.02
active: [dawn, day, dusk]
habitat: [marsh, grass, water]
places: {marsh: 0.4, water: 0.2}
genes: {legs: [0.6, 1], neck: [0.8, 1.2], plump: [-0.7, -0.2], tuck: 1}
slots:
  coat: {grey: 1}
  bill: {dagger: 1}
  crest: {plume: 4, none: 1}
  markings: {tips: 3, plain: 1, breast: 1}
  tail: {drooping: 1}
  face: {plain: 1}
  feet: {thin: 1}
eats: {minnow: 1, frog: 0.8, goldfish: 0.6}

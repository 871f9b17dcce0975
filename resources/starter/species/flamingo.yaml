name: Flamingo
kit: walking_bird
moves: [walk, fly]
mass_kg: 3
size: 1.05
active: [dawn, day, dusk]
habitat: [marsh, sand, water]
places: {marsh: 0.3, water: 0.4}
genes: {legs: [0.6, 1.4], neck: [0.7, 1.5], plump: [-0.8, 0.3]}
slots:
  coat: {pink: 3, coral: 2, pale: 0.3}
  bill: {bent: 1}
  crest: {none: 1}
  markings: {tips: 3, plain: 1}
  tail: {drooping: 1}
  face: {plain: 1}
  feet: {thin: 1}

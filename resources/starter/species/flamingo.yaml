name: Flamingo
kit: walking_bird
mass_kg: 3
active: [dawn, day, dusk]
habitat: [marsh, sand]
genes: {legs: [1, 1.4], neck: [1, 1.5], plump: [-0.7, 0]}
slots:
  coat: {pink: 1}
  bill: {bent: 1}
  crest: {none: 1}
  markings: {tips: 2, plain: 1}
  tail: {drooping: 1}
  feet: {thin: 1}

name: Ostrich
kit: walking_bird
moves: [walk]
mass_kg: 110
size: 1.25
active: [dawn, day, dusk]
habitat: [sand, grass]
genes: {legs: [1, 1.4], neck: [1, 1.4], plump: [1.6, 2.2], bill: [-2.5, -1.5]}
slots:
  coat: {sooty: 3, brown: 1}
  bill: {short: 1}
  crest: {none: 1}
  markings: {plain: 1}
  tail: {plumes: 1}
  face: {plain: 1}
  feet: {strong: 1}

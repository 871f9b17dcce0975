name: Duck
kit: walking_bird
mass_kg: 1.1
size: 0.92
active: [dawn, day, dusk]
habitat: [marsh, grass, water]
gaits: [strut, paddle, whirr]
genes: {legs: [-1.1, -0.9], neck: [-0.9, -0.6], plump: [0, 0.5]}
slots:
  coat: {drake: 3, white: 1, brown: 1}
  bill: {flat: 1}
  crest: {none: 1}
  markings: {breast: 2, plain: 1, bar: 1}
  tail: {perky: 1}
  face: {plain: 1, collar: 1}
  feet: {webbed: 1}
places: {marsh: 0.5, water: 0.7}

name: Crow
kit: bird
mass_kg: 0.5
category: ambient
active: [dawn, day, dusk]
slots:
  coat: {black: 5, hooded: 1}
  wings: {fingered: 1}
  markings: {plain: 1, sheen: 2}
  bill: {stout: 1}
  crest: {none: 1}
  tail: {fan: 1}
eats: {stag_beetle: 1, frog: 0.3}

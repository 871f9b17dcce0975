name: Crow
kit: bird
moves: [fly, walk]
mass_kg: 0.5
size: 0.96
category: ambient
active: [dawn, day, dusk]
coat: {head: slate}
slots:
  coat: {slate: 3, hooded: 1}
  wings: {fingered: 1}
  markings: {edged: 1, sheen: 1}
  bill: {stout: 1}
  crest: {none: 1}
  tail: {fan: 1}
  face: {plain: 1}
  tail_tip: {plain: 1}
eats: {stag_beetle: 1, frog: 0.3, minnow: 0.2}
plant_share: 0.5

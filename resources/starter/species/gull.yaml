name: Gull
kit: bird
mass_kg: 0.9
category: ambient
active: [dawn, day, dusk]
gaits: [glide, potter, paddle]
slots:
  coat: {sea: 4, black_backed: 1}
  wings: {pointed: 1}
  markings: {plain: 1}
  bill: {slender: 1}
  crest: {none: 1}
  tail: {fan: 1}
  face: {plain: 1}
  tail_tip: {plain: 1}
eats: {minnow: 1}

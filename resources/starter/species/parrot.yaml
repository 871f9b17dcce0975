name: Parrot
kit: bird
moves: [fly, walk]
mass_kg: 1.1
size: 0.98
category: ambient
active: [dawn, day]
genes: {span: [-1, 0], tail: [0, 1]}
slots:
  coat: {amazon: 2, macaw: 4, gold: 1}
  wings: {pointed: 1}
  markings: {sheen: 3, plain: 1}
  bill: {hooked: 1}
  crest: {none: 1}
  tail: {long: 1}
  face: {plain: 1}
  tail_tip: {plain: 1, dark: 1}

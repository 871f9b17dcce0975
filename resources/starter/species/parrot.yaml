name: Parrot
kit: bird
moves: [fly, walk]
mass_kg: 1.1
size: 0.98
category: ambient
active: [dawn, day]
genes: {span: [-1, 0], tail: [0, 1]}
slots:
  coat: {amazon: 4, macaw: 3, gold: 1}
  wings: {pointed: 1}
  markings: {sheen: 1, bar: 2}
  bill: {hooked: 1}
  crest: {none: 2, crest: 1}
  tail: {long: 1}
  face: {plain: 2, throat: 1}

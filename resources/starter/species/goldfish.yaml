name: Goldfish
kit: fish
mass_kg: 0.3
size: 0.85
category: water_ambient
genes: {depth: [-0.2, 0.5], fins: [0, 1]}
slots:
  coat: {gold: 6, koi: 1, lemon: 1}
  face: {round: 1}
  fins: {soft: 1}
  tail: {veil: 3, fork: 1}
  markings: {plain: 1}
  fin_tips: {plain: 1}

name: Eagle
kit: bird
moves: [fly]
mass_kg: 4.5
size: 1.3
category: ambient
active: [day]
gaits: [soar]
genes: {span: [0, 1.2]}
slots:
  coat: {bald: 7, golden: 1, young: 0.3}
  wings: {fingered: 1}
  markings: {sheen: 2, edged: 1}
  bill: {hooked: 1}
  crest: {none: 1}
  tail: {fan: 1}
  face: {plain: 1}
  tail_tip: {plain: 1}
eats: {hare: 1, duck: 0.8, snake: 0.6, goldfish: 0.4}

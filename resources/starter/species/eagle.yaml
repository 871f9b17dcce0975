name: Eagle
kit: bird
mass_kg: 4.5
size: 1.3
category: ambient
active: [day]
gaits: [soar]
genes: {span: [0.4, 1.2]}
slots:
  coat: {bald: 4, golden: 1}
  wings: {fingered: 1}
  markings: {plain: 1, sheen: 2}
  bill: {hooked: 1}
  crest: {none: 1}
  tail: {fan: 1}
eats: {duck: 1, snake: 0.6, goldfish: 0.4}

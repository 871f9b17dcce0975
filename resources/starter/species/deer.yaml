name: Deer
kit: hoofed
mass_kg: 70
habitat: [grass, forest]
genes: {build: [-0.2, 0.4], neck: [-0.5, 0.5]}
slots:
  coat: {red: 1}
  headgear: {antlers: 3, none: 2}
  markings: {spots: 3, plain: 1}
  tail: {flag: 1}

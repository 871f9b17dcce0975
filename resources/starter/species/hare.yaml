name: Hare
kit: hopper
mass_kg: 3
habitat: [grass, forest]
slots:
  coat: {sandy: 1}
  markings: {saddle: 2, plain: 1}
  ears: {tall: 1}

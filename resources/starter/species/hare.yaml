name: Hare
kit: hopper
mass_kg: 3
habitat: [grass, forest]
slots:
  coat: {sandy: 1}

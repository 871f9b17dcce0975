name: Crab
kit: crab
mass_kg: 0.5
size: 1.28
habitat: [sand, rock, marsh]
places: {sand: 0.6}

name: Penguin
kit: penguin
mass_kg: 12
active: [dawn, day, dusk]
habitat: [snow, rock, water]
places: {snow: 0.3, water: 0.2}
eats: {minnow: 1}

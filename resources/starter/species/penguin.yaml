name: Penguin
kit: penguin
mass_kg: 12
active: [dawn, day, dusk]
habitat: [snow, rock]
eats: {minnow: 1}

name: Snake
kit: snake
mass_kg: 0.8
active: [day, dusk]
seasons: [spring, summer, autumn]
habitat: [grass, sand, rock, forest]
eats: {frog: 1, lizard: 0.8, starling: 0.4}

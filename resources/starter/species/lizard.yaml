name: Lizard
kit: lizard
mass_kg: 0.05
size: 0.9
active: [day]
seasons: [spring, summer, autumn]
habitat: [sand, rock, grass]
eats: {ant: 1, spider: 0.6}

name: Ant
kit: ant
mass_kg: 0.00001
active: [dawn, day, dusk]
seasons: [spring, summer, autumn]
habitat: [grass, forest, sand]

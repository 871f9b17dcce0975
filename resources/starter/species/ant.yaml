name: Ant
kit: ant
mass_kg: 0.00001
category: bug
active: [dawn, day, dusk]
seasons: [spring, summer, autumn]
habitat: [grass, forest, sand]

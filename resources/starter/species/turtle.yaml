name: Turtle
kit: turtle
mass_kg: 4
size: 1.05
active: [day]
seasons: [spring, summer, autumn]
habitat: [marsh, sand, grass, water]
places: {sand: 0.2, water: 0.3}

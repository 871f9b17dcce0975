name: Frog
kit: frog
mass_kg: 0.03
seasons: [spring, summer, autumn]
habitat: [marsh, grass, forest]
eats: {ant: 1, spider: 0.6, butterfly: 0.4}

name: Villager
kit: person
mass_kg: 70
habitat: [grass]

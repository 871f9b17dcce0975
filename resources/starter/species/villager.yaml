name: Villager
kit: person
mass_kg: 70
hip_height_m: 0.9
habitat: [grass]
player: ignores

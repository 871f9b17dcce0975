name: Villager
kit: person
mass_kg: 70
hip_height_m: 0.9
size: 1.15
habitat: [grass]
player: ignores

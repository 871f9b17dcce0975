name: Elephant
kit: elephant
mass_kg: 4000
hip_height_m: 1.9
size: 1.28
habitat: [grass, sand, forest]
steering: {sprint: 2}

name: Chicken
kit: chicken
mass_kg: 2.5
hip_height_m: 0.18
size: 1.28
active: [dawn, day, dusk]
habitat: [grass]

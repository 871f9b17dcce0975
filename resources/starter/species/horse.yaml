name: Horse
kit: horse
mass_kg: 450
hip_height_m: 1.3
size: 1.28
habitat: [grass]
player: ignores

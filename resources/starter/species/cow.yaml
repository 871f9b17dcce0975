name: Cow
kit: cow
mass_kg: 600
hip_height_m: 1.1
size: 1.28
habitat: [grass]
player: ignores
boldness: 0.2
steering: {sprint: 2}

name: Pig
kit: pig
mass_kg: 120
hip_height_m: 0.45
size: 1.28
habitat: [grass, forest, marsh]
places: {marsh: 0.5}
player: ignores

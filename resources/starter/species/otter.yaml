name: Otter
kit: otter
mass_kg: 9
hip_height_m: 0.2
size: 1.28
habitat: [marsh, sand, grass, water]
places: {water: 0.7, marsh: 0.4}
eats: {minnow: 1, goldfish: 0.8, crab: 0.6, frog: 0.5}

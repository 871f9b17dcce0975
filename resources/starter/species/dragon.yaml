name: Dragon
kit: dragon
mass_kg: 900
hip_height_m: 1.3
size: 1.28
habitat: [rock, grass, sand, snow]
places: {rock: 0.6}
eats: {sheep: 1, ibex: 0.8, cow: 0.6, deer: 0.6, horse: 0.4}
boldness: 0.9

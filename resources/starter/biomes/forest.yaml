# Warm, lush woods of oak, fern and bamboo, along winding rivers.
name: Forest
palette: forest
terrain: {forest: 72, grass: 15, water: 13}
terraces: 1
hills: mesas
ramps: 0.3
rivers: 1
trails: false
scenery: {pine: 0, oak: 0.5, bamboo: 1.2, fern: 1.1, toadstool: 0.8, water_lily: 0.7}
climate: {temperature: 18, rainfall: 1700}
tags: [wooded, savage]
caps: {creature: 18, bug: 5, ambient: 22, water_ambient: 20}
spawns:
  - {species: deer, weight: 8, group: [1, 3]}
  - {species: boar, weight: 6, group: [1, 3]}
  - {species: squirrel, weight: 8, group: [1, 2]}
  - {species: panda, weight: 5, group: [1, 2], stock: 3}
  - {species: tiger, weight: 1, stock: 1}
  - {species: leopard, weight: 1, stock: 1, light: [0, 0.5]}
  - {species: brown_bear, weight: 1, stock: 1, seasons: [spring, summer, autumn]}
  - {species: poison_frog, weight: 2}
  - {species: owl, weight: 2}
  - {species: pig, weight: 1, stock: 1}
  - {species: ant, weight: 6, group: [2, 3], seasons: [spring, summer, autumn, winter]}
  - {species: stag_beetle, weight: 4, seasons: [spring, summer, autumn]}
  - {species: spider, weight: 2, active: [dawn, day, dusk, night], light: [0, 0.3]}
  - {species: parrot, weight: 3, group: [1, 2], active: [dawn, day, dusk], stock: 5, ubiquitous: true}
  - {species: butterfly, weight: 9, group: [2, 4], cluster: loose, active: [dawn, day, dusk], seasons: [spring, summer, autumn, winter]}
  - {species: bee, weight: 3, group: [2, 3], light: [0.8, 1]}
  - {species: bat, weight: 3, group: [2, 4]}
  # After dark, the butterflies stand in for moths.
  - {species: butterfly, weight: 7, group: [2, 3], active: [night], seasons: [spring, summer, autumn, winter]}
  - {species: minnow, weight: 3, group: [5, 8]}
  - {species: goldfish, weight: 2, group: [1, 2], stock: 4}
ecology: {area_km2: 5000, productivity: 1600, survive_years: 50}

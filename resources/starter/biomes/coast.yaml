# Islands of palms and pale beaches, in a shallow sea.
name: Coast
palette: coast
terrain: {sand: 39, grass: 15, shallows: 11, water: 28, deep_water: 7}
terraces: 0
island_spacing: 22
beaches: true
trails: false
scenery: {cactus: 0, oak: 0, pine: 0, reeds: 0, palm: 2.4, boulder: 0.4, bush: 3, flowers: 2, shell: 1, driftwood: 1}
climate: {temperature: 27, rainfall: 1100}
tags: [tropical, seaside, good]
caps: {creature: 17, bug: 2, ambient: 24, water_ambient: 26, water_creature: 2}
spawns:
  - {species: turtle, weight: 8, group: [1, 2], active: [dawn, day, dusk, night], seasons: [spring, summer, autumn, winter]}
  - {species: flamingo, weight: 5, group: [2, 3], cluster: loose, water: near}
  - {species: boar, weight: 3, group: [1, 2], habitat: [grass, sand], light: [0, 0.5]}
  - {species: hare, weight: 3, group: [1, 2]}
  - {species: villager, weight: 3, group: [1, 2], habitat: [sand, grass], stock: 3}
  - {species: house_cat, weight: 1, habitat: [sand, grass], stock: 1}
  - {species: heron, weight: 1, habitat: [sand, water], water: near}
  - {species: lizard, weight: 1.5, seasons: [spring, summer, autumn, winter]}
  - {species: crab, weight: 3, group: [1, 2], water: near}
  - {species: dog, weight: 0.7, stock: 1}
  - {species: ant, weight: 1, group: [1, 2], seasons: [spring, summer, autumn, winter]}
  - {species: gull, weight: 4, group: [2, 3], cluster: loose, stock: 6, ubiquitous: true}
  - {species: parrot, weight: 1, group: [1, 2], stock: 2}
  - {species: butterfly, weight: 7, group: [2, 3], cluster: loose, seasons: [spring, summer, autumn, winter]}
  - {species: bat, weight: 3, group: [2, 4]}
  # After dark, the butterflies stand in for moths.
  - {species: butterfly, weight: 6, group: [2, 3], active: [night], seasons: [spring, summer, autumn, winter]}
  - {species: minnow, weight: 4, group: [10, 14], ubiquitous: true}
  - {species: goldfish, weight: 3, group: [1, 2], cluster: loose, stock: 5}
  - {species: shark, weight: 1, stock: 1}
ecology: {area_km2: 25000, productivity: 1000}

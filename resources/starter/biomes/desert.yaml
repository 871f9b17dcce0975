# Dry savanna between red mesas, with a few waterholes.
name: Desert
palette: desert
terrain: {sand: 64, grass: 16, rock: 9, water: 11}
terraces: 2
hills: mesas
beaches: true
trails: false
scenery: {oak: 0, pine: 0, bush: 0, flowers: 0, boulder: 0.4, cactus: 1.4, aloe: 1, acacia: 1, dead_tree: 1}
climate: {temperature: 22, rainfall: 250}
tags: [arid, savage]
caps: {creature: 15, bug: 3, ambient: 22, water_ambient: 12}
spawns:
  - {species: zebra, weight: 8, group: [2, 3]}
  - {species: giraffe, weight: 5, group: [1, 2], stock: 3, ubiquitous: true}
  - {species: ostrich, weight: 5, group: [1, 2], cluster: loose}
  - {species: hare, weight: 3, group: [1, 2], habitat: [sand, grass], light: [0, 0.5]}
  - {species: turtle, weight: 2}
  - {species: lion, weight: 1.5, group: [1, 2], stock: 2}
  - {species: lizard, weight: 2, water: far, seasons: [spring, summer, autumn, winter]}
  - {species: snake, weight: 1, active: [dusk, night], seasons: [spring, summer, autumn, winter]}
  - {species: elephant, weight: 1.5, stock: 1}
  - {species: ant, weight: 5, group: [2, 3], active: [dawn, day, dusk, night], seasons: [spring, summer, autumn, winter]}
  - {species: spider, weight: 2, habitat: [sand, rock]}
  - {species: eagle, weight: 1, active: [dawn, day], stock: 1}
  - {species: starling, weight: 3, group: [5, 8]}
  - {species: butterfly, weight: 3, group: [1, 2], cluster: loose, seasons: [spring, summer, autumn, winter]}
  - {species: bat, weight: 3, group: [2, 4]}
  # After dark, the butterflies stand in for moths.
  - {species: butterfly, weight: 5, group: [1, 3], active: [night], seasons: [spring, summer, autumn, winter]}
  - {species: minnow, weight: 1, group: [4, 6]}
goals:
  - {species: lion, percent: [3, 10]}
ecology: {area_km2: 30000, productivity: 200}

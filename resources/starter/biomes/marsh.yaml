# Flat reed beds and willows, between pools full of lilies.
name: Marsh
palette: marsh
terrain: {marsh: 46, grass: 14, forest: 6, shallows: 12, water: 22}
terraces: 0
hills: mesas
rivers: 0.3
beaches: true
trails: false
scenery: {oak: 0, pine: 0, boulder: 0, reeds: 0.45, dead_tree: 0.6, bush: 0.4, water_lily: 1.6, flowers: 0.6, toadstool: 1, fern: 1, willow: 1}
climate: {temperature: 5, rainfall: 1550}
tags: [wetland]
caps: {creature: 18, bug: 3, ambient: 26, water_ambient: 28}
spawns:
  - {species: flamingo, weight: 5, group: [2, 4], cluster: loose, stock: 6, water: near, seasons: [spring, summer, autumn]}
  - {species: duck, weight: 8, group: [2, 3], active: [dawn, day, dusk, night], water: near}
  - {species: heron, weight: 2, water: near}
  - {species: frog, weight: 4, group: [1, 2]}
  - {species: turtle, weight: 3}
  - {species: moose, weight: 2, stock: 2}
  - {species: boar, weight: 3, group: [1, 2]}
  - {species: crocodile, weight: 1.5, water: near, stock: 1}
  - {species: snake, weight: 1}
  - {species: owl, weight: 1}
  - {species: otter, weight: 1.5, water: near, stock: 2}
  - {species: ant, weight: 4, group: [1, 2]}
  - {species: spider, weight: 1, habitat: [marsh, grass, forest]}
  # Starlings gather over the reeds at dusk, and stay all day in the cold half of the year.
  - {species: starling, weight: 6, group: [14, 20], active: [dawn, dusk]}
  - {species: starling, weight: 4, group: [12, 16], active: [day], seasons: [autumn, winter]}
  - {species: butterfly, weight: 7, group: [1, 3], cluster: loose}
  - {species: bee, weight: 5, group: [2, 3]}
  - {species: crow, weight: 1.5, group: [1, 2], stock: 3}
  - {species: bat, weight: 3, group: [2, 4]}
  # After dark, the butterflies stand in for moths.
  - {species: butterfly, weight: 7, group: [2, 3], active: [night], seasons: [spring, summer, autumn, winter]}
  - {species: minnow, weight: 4, group: [8, 12]}
  - {species: goldfish, weight: 2, group: [1, 2], stock: 4}
ecology: {area_km2: 4000, productivity: 2000}

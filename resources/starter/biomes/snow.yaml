# Stepped peaks of snow and pines, with a deep, cold sea between them.
name: Snow
palette: snow
terrain: {snow: 58, rock: 10, water: 22, deep_water: 10}
terraces: 3
island_spacing: 30
trails: false
scenery: {pine: 0, reeds: 0, boulder: 0.25, ice_block: 1, dead_tree: 1, snowy_pine: 1}
climate: {temperature: -6, rainfall: 900}
tags: [frozen, savage]
caps: {creature: 14, ambient: 20, water_ambient: 20}
spawns:
  - {species: penguin, weight: 6, group: [3, 5], active: [dawn, day, dusk, night], water: near, stock: 8, ubiquitous: true}
  - {species: ibex, weight: 6, group: [1, 3], cluster: loose, stock: 4}
  - {species: hare, weight: 7, group: [1, 2], habitat: [snow]}
  - {species: moose, weight: 3, stock: 2}
  - {species: wolf, weight: 1, group: [2, 3], stock: 3}
  - {species: fox, weight: 1, habitat: [snow]}
  - {species: polar_bear, weight: 1.5, habitat: [snow, rock, water], stock: 1}
  - {species: owl, weight: 1.5, habitat: [snow]}
  # It is too cold for bats, so the birds fly through the night.
  - {species: dragon, weight: 0.3, stock: 1}
  - {species: starling, weight: 5, group: [5, 8], active: [dawn, day, dusk, night]}
  - {species: crow, weight: 2, group: [1, 2], active: [dawn, day, dusk, night], stock: 3}
  - {species: gull, weight: 1, group: [1, 2], water: near, stock: 2}
  - {species: eagle, weight: 0.5, stock: 1}
  - {species: minnow, weight: 1, group: [8, 12]}
# Owls have only starlings to eat here, so the two boom and bust together.
ecology: {area_km2: 100000, productivity: 150}

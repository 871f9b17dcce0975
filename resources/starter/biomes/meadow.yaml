# Open grass with copses, ponds and a trail.
name: Meadow
palette: meadow
terrain: {grass: 66, forest: 21, water: 13}
ramps: 0.3
scenery: {fern: 0.3, toadstool: 0.5, pine: 0.6}
climate: {temperature: 8, rainfall: 500}
tags: [temperate, good]
caps: {creature: 17, bug: 3, ambient: 34, water_ambient: 26}
spawns:
  - {species: deer, weight: 9, group: [2, 3]}
  - {species: hare, weight: 12, group: [1, 2]}
  - {species: wolf, weight: 2, group: [1, 2]}
  - {species: fox, weight: 2}
  - {species: boar, weight: 2, group: [1, 2]}
  - {species: heron, weight: 1, water: near}
  - {species: duck, weight: 3, group: [2, 3], water: near}
  - {species: squirrel, weight: 3}
  - {species: villager, weight: 2, active: [dawn, day, dusk], stock: 2}
  - {species: house_cat, weight: 1, stock: 1}
  - {species: owl, weight: 2}
  - {species: sheep, weight: 1, group: [2, 3], stock: 3}
  - {species: horse, weight: 0.5, stock: 1}
  - {species: cow, weight: 0.5, stock: 1}
  - {species: chicken, weight: 0.7, group: [1, 2], stock: 2}
  - {species: ladybird, weight: 3}
  - {species: ant, weight: 4, group: [1, 2]}
  - {species: stag_beetle, weight: 2}
  - {species: starling, weight: 3, group: [12, 16], ubiquitous: true}
  - {species: butterfly, weight: 8, group: [1, 3], cluster: loose}
  - {species: bee, weight: 6, group: [2, 3]}
  - {species: gull, weight: 1, stock: 2}
  - {species: bat, weight: 3, group: [2, 4]}
  # After dark, the butterflies stand in for moths.
  - {species: butterfly, weight: 6, group: [2, 3], active: [night], seasons: [spring, summer, autumn, winter]}
  - {species: minnow, weight: 4, group: [8, 12]}
  - {species: goldfish, weight: 1, group: [1, 2], stock: 3}
goals:
  - {species: wolf, percent: [2, 10], hour: 0}
# Ladybirds and ants would cycle twice a year, too fast to read on the chart.
ecology: {area_km2: 5000, productivity: 600, cycling_pairs: false, survive_years: 50}

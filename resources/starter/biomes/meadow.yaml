name: Meadow
palette: meadow
terrain: {grass: 66, forest: 21, water: 13}
caps: {creature: 13, ambient: 9, water_ambient: 12}
spawns:
  - {species: deer, weight: 9, group: [2, 3]}
  - {species: hare, weight: 12, group: [1, 2]}
  - {species: wolf, weight: 5, group: [1, 2]}
  - {species: fox, weight: 3}
  - {species: boar, weight: 2, group: [1, 2]}
  - {species: heron, weight: 2}
  - {species: starling, weight: 6, group: [5, 8]}
  - {species: gull, weight: 6}
  - {species: butterfly, weight: 4, group: [1, 2]}
  - {species: bat, weight: 6, group: [2, 4]}
  - {species: minnow, weight: 1, group: [4, 7]}

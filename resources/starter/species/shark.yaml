name: Shark
kit: fish
mass_kg: 400
size: 1.7
category: water_creature
countershading: {belly_line: 0.42}
genes: {depth: [-1.2, -0.1], fins: [-0.8, 0.8]}
slots:
  coat: {deep: 5, blue: 4, sandy: 0.3, bronze: 0.3}
  face: {jaws: 1}
  fins: {blade: 1}
  tail: {scythe: 1}
  markings: {plain: 2, tiger: 1, spots: 1}
eats: {penguin: 1, turtle: 0.8, goldfish: 0.4, minnow: 0.3}

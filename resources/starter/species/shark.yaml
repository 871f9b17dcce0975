name: Shark
kit: fish
mass_kg: 400
size: 1.45
category: water_creature
countershading: {belly_line: 0.42}
genes: {depth: [-1.2, -0.4], fins: [-0.8, 0.8]}
slots:
  coat: {deep: 1}
  face: {jaws: 1}
  fins: {blade: 1}
  tail: {scythe: 1}
  markings: {plain: 3, tiger: 1}
eats: {penguin: 1, minnow: 0.3}

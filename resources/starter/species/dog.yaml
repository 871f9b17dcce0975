name: Dog
kit: dog
mass_kg: 18
hip_height_m: 0.4
size: 1.28
habitat: [grass, forest, sand]
eats: {hare: 1, squirrel: 0.5}
plant_share: 0.3
player: follows
relations: {villager: follows}

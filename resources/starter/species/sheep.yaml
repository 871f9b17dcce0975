name: Sheep
kit: sheep
mass_kg: 70
hip_height_m: 0.5
size: 1.28
habitat: [grass, rock]
places: {grass: 0.6}
relations: {dog: fears}

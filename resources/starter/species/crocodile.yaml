name: Crocodile
kit: crocodile
mass_kg: 300
size: 1.25
habitat: [marsh, sand, water]
places: {water: 0.7}
eats: {flamingo: 1, duck: 0.7, boar: 0.6, turtle: 0.5}

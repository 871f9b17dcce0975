name: Minnow
kit: small_fish
mass_kg: 0.005
category: water_ambient

name: Bat
kit: bat
mass_kg: 0.02
category: ambient
active: [dusk, night]
eats: {butterfly: 1, stag_beetle: 0.3}
flocking: {spacing: 24}

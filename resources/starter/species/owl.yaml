name: Owl
kit: owl
mass_kg: 0.6
active: [dusk, night, dawn]
habitat: [forest, grass]
eats: {stag_beetle: 1, frog: 0.6, lizard: 0.5, squirrel: 0.4, starling: 0.4}

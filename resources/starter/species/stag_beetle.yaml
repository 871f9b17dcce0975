name: Stag beetle
kit: horned_beetle
mass_kg: 0.004
category: bug
active: [dusk, night]
seasons: [summer]
habitat: [forest, grass]
slots:
  coat: {chestnut: 3, blue: 1}

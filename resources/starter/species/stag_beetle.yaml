name: Stag beetle
kit: insect
mass_kg: 0.004
size: 0.84
category: bug
active: [dusk, night]
seasons: [summer]
habitat: [forest, grass]
slots:
  coat: {chestnut: 3, blue: 1}
  body: {oval: 1}
  head: {antlers: 1}
  markings: {gloss: 3, plain: 1}

name: Spider
kit: small_spider
mass_kg: 0.001
category: bug
active: [dusk, night, dawn]
habitat: [forest, grass, rock]
eats: {ant: 1, butterfly: 0.6, bee: 0.4}

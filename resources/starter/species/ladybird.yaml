name: Ladybird
kit: small_beetle
mass_kg: 0.00003
category: bug
active: [day]
seasons: [spring, summer, autumn]
habitat: [grass, forest]
slots:
  coat: {red: 9, yellow: 1}
eats: {ant: 1} # The nearest thing to an aphid in this pack.

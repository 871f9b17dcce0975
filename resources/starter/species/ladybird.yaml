name: Ladybird
kit: insect
mass_kg: 0.00003
category: bug
active: [day]
seasons: [spring, summer, autumn]
habitat: [grass, forest]
slots:
  coat: {red: 5, yellow: 1}
  body: {dome: 1}
  head: {feelers: 1}
  markings: {four_spots: 5, two_spots: 1}
eats: {ant: 1} # The nearest thing to an aphid in this pack.

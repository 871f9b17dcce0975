name: Frog
kit: small_frog
mass_kg: 0.03
seasons: [spring, summer, autumn]
habitat: [marsh, grass, forest, water]
slots:
  iris: {pale: 3, golden: 1}
  coat: {pond: 6, golden: 2, toad: 0.5}
places: {marsh: 0.5, water: 0.2}
eats: {ant: 1, spider: 0.6, butterfly: 0.4}

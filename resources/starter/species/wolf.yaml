name: Wolf
kit: canine
mass_kg: 40
habitat: [grass, forest, rock, snow]
slots:
  coat: {grey: 1}
  face: {cheeks: 2, muzzle: 2, blaze: 1}
  tail: {low: 1}
eats: {deer: 1, hare: 0.3}

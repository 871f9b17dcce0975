name: Wolf
kit: canine
mass_kg: 40
hip_height_m: 0.6
habitat: [grass, forest, rock, snow]
coat: {ear: grey, socks: grey}
countershading: {back_line: 0.75, belly_line: 0.1}
slots:
  coat: {grey: 1}
  face: {cheeks: 2, muzzle: 2, blaze: 1}
  eyes: {gentle: 3, keen: 1}
  tail: {low: 1}
eats: {deer: 1, ibex: 0.6, moose: 0.4, hare: 0.3}

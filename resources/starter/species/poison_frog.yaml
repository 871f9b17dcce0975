name: Poison frog
kit: frog
moves: [walk]
mass_kg: 0.005
active: [day]
habitat: [marsh, forest]
coat: {back: warning, flank: warning, belly: warning}
patterns:
  - {kind: bands, colour: black, size: 5, share: 0.45}
slots:
  markings: {plain: 1}
eats: {ant: 1}

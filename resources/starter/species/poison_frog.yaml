name: Poison frog
kit: small_frog
moves: [walk]
mass_kg: 0.005
active: [day]
habitat: [marsh, forest]
coat: {back: warning, flank: warning}
slots:
  coat: {dart: 1}
eats: {ant: 1}

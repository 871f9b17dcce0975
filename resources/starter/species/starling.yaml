name: Starling
kit: small_bird
mass_kg: 0.08
category: ambient
active: [dawn, day, dusk]
slots:
  coat: {glossy: 4, dusky: 1, rosy: 0.3}
flocking: {spacing: 19}

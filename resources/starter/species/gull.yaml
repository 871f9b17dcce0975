name: Gull
kit: bird
mass_kg: 0.9
category: ambient
active: [dawn, day, dusk]
coat: {flank: white, belly: white, wing: grey, bill: orange, eye: black}
slots:
  tail: {fan: 1}

name: Tiger
kit: cat
mass_kg: 200
hip_height_m: 0.85
size: 1.32
habitat: [forest, marsh]
coat: {marking: black, nose: black, socks: orange, ear: brown}
genes: {build: [-1.1, -0.4], length: [0.4, 1.4], muzzle: [0.5, 1.5]}
slots:
  coat: {ginger: 1}
  eyes: {round: 1}
  ears: {round: 1}
  face: {cheeks: 1}
  mane: {none: 1}
  markings: {stripes: 1}
  tail: {sweeping: 1}
eats: {deer: 1, boar: 0.8}

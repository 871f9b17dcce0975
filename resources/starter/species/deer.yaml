name: Deer
kit: hoofed
mass_kg: 70
hip_height_m: 0.8
habitat: [grass, forest]
genes: {build: [-0.2, 0.5], legs: [0, 0.6], neck: [0, 0.7], horns: [-0.3, 1]}
slots:
  coat: {red: 1}
  eyes: {gentle: 2, wide: 1}
  face: {plain: 3, pale_muzzle: 1, cap: 1}
  mane: {none: 4, ruff: 1}
  markings: {spots: 3, plain: 1}
  tail: {flag: 1}
variants:
  male: {weight: 4, slots: {headgear: {antlers: 1}}}
  female: {weight: 3, size: 0.93, slots: {headgear: {none: 1}, mane: {none: 1}}}
  young: {size: 0.76, slots: {headgear: {none: 1}, mane: {none: 1}, markings: {spots: 1}}}

name: Plod
duty_factor: 0.68
foot_phases: [0, 0.2, 0.5, 0.7] # a forefoot follows closely on the hind foot of its side
stride: 0.85
lift: 0.2

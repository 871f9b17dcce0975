name: Walk
duty_factor: 0.65
foot_phases: [0, 0.25, 0.5, 0.75] # left hind, left fore, right hind, right fore
lift: 0.22

name: Bound
duty_factor: 0.3
foot_phases: [0.9, 0.54, 0.9, 0.48] # both hind feet push off together
stride: 6
cadence: 1.8
lift: 0.8

name: Trot
duty_factor: 0.45
foot_phases: [0, 0.5, 0.5, 0] # diagonal pairs land together
stride: 1.7
cadence: 1.7
lift: 0.25
bob: 0.06

name: Scurry
duty_factor: 0.55
foot_phases: [0, 0.5, 0.5, 0] # diagonal pairs land together
stride: 1.2
cadence: 2.6
lift: 0.15

name: Stroll
duty_factor: 0.58
foot_phases: [0, 0.5] # left, right
stride: 1.7
cadence: 1.3
lift: 0.25
bob: 0.07

name: Shuffle
duty_factor: 0.6
foot_phases: [0, 0.5]
stride: 1
cadence: 1.8
lift: 0.3

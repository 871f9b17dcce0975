name: Strut
duty_factor: 0.6
foot_phases: [0, 0.5]
stride: 1
cadence: 1.1
lift: 0.28

name: Tripod
duty_factor: 0.5
foot_phases: [0, 0.5, 0, 0.5, 0, 0.5] # three feet are always down
stride: 0.8
cadence: 2.4
lift: 0.06
frames: 6

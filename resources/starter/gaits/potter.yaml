name: Potter
mode: walk
duty_factor: 0.6
foot_phases: [0, 0.5]
stride: 1.1
cadence: 1.8
lift: 0.28
frames: 6

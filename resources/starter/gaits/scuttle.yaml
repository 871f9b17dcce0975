name: Scuttle
duty_factor: 0.55
foot_phases: [0, 0.5, 0, 0.5, 0.5, 0, 0.5, 0] # two sets of four take turns
stride: 0.55
cadence: 2.6
lift: 0.12
frames: 6

name: Swim
stride: 0.7
cadence: 1.8
frames: 4

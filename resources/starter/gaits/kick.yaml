name: Kick
mode: swim
stride: 2.8
cadence: 1.2
frames: 6

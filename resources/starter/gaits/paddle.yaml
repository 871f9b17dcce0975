name: Paddle
mode: swim
stride: 1.2
cadence: 1.2
frames: 6

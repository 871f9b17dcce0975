name: Buzz
stride: 0.3
cadence: 7
frames: 2

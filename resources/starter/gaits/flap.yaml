name: Flap
stride: 3
cadence: 1.6

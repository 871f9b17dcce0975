name: Slither
stride: 1.2
cadence: 1

name: Cruise
stride: 1
cadence: 1.1

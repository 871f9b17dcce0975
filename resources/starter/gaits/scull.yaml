name: Scull
mode: swim
stride: 2.4
cadence: 0.8

name: Soar
stride: 5
cadence: 0.8
frames: 12

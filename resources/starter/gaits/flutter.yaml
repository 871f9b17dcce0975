name: Flutter
stride: 1.2
cadence: 3.5
frames: 4

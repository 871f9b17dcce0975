name: Wingbeat
mode: fly
stride: 4
cadence: 1.6
frames: 6

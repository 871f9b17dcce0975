name: Whirr
mode: fly
stride: 4
cadence: 3
frames: 6

name: Glide
stride: 8
cadence: 0.6
flaps: 2
glide: 0.4
bank: 40
frames: 20

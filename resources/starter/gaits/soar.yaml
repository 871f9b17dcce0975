name: Soar
stride: 8
cadence: 0.45
flaps: 2
glide: 0.55
bank: 40
frames: 24

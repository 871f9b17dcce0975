name: Flit
stride: 0.6
cadence: 2.4
frames: 4

name: Bound
duty_factor: 0.32
foot_phases: [0.9, 0.54, 0.9, 0.48] # both hind feet push off together
stride: 4.8
cadence: 2.27
lift: 0.8
group_legs: false

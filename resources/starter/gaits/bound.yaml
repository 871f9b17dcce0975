name: Bound
duty_factor: 0.38
foot_phases: [0.9, 0.54, 0.9, 0.48] # both hind feet push off together
stride: 6.4
cadence: 1.7
lift: 0.8
group_legs: false

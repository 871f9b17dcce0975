name: Leap
duty_factor: 0.4
foot_phases: [0, 0.9, 0, 0.9] # the forefeet land just before the hind
stride: 2.8
cadence: 1.3
lift: 0.9
group_legs: false

name: Amble
duty_factor: 0.5
foot_phases: [0, 0.2, 0.5, 0.7]
from_froude: 0.4
stride: 1.5
lift: 0.28
bob: 0.04

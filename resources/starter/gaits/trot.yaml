name: Trot
duty_factor: 0.4
foot_phases: [0, 0.5, 0.5, 0] # diagonal pairs land together
from_froude: 0.35
lift: 0.25
bob: 0.06

name: Gallop
duty_factor: 0.25
foot_phases: [0, 0.42, 0.13, 0.55] # both hind feet, then both fore
from_froude: 2.5
lift: 0.28
bob: 0.06

name: Run
duty_factor: 0.36
foot_phases: [0, 0.5] # left, right
from_froude: 0.5
stride: 3.4
lift: 0.36
bob: 0.1
foot_path: bounce

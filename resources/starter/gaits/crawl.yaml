name: Crawl
duty_factor: 0.75
foot_phases: [0, 0.4, 0.5, 0.9]
stride: 1.2
cadence: 1
lift: 0.3

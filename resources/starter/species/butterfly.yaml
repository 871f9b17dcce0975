name: Butterfly
kit: butterfly
mass_kg: 0.0005
category: ambient
active: [day]
seasons: [spring, summer]

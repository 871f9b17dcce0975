name: Bee
kit: bee
mass_kg: 0.0002
category: ambient
active: [day]
seasons: [spring, summer]

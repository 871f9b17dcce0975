format: 1
name: Starter pack
scene_scale: 0.78
first_biome: meadow

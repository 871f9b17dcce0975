# The sand takes the ground ink, so that yellow coats stand off it. Plants take the oasis's sage.
name: Desert
inks:
  outline: "#2a1a26"
  shadow: "#4f5456"
  ground: "#dfa671"
  earth: "#8f4432"
  bright: "#d25f26"
  white: "#fff5dc"
  water: "#7db5a5"
  sand: "#fadc7c"
dawn: {outline: "#2c1d38", shadow: "#565070", ground: "#d3a08c", earth: "#854659", bright: "#cf6247", white: "#fde8dc", water: "#93aeb8", sand: "#f7d29c"}
dusk: {outline: "#24122a", shadow: "#4e3752", ground: "#c47a58", earth: "#7a3036", bright: "#b8482a", white: "#fcd9b0", water: "#86929c", sand: "#f7bb62"}
night: {outline: "#120c24", shadow: "#2b2850", ground: "#62507f", earth: "#4d2a48", bright: "#b5645c", white: "#e6e0f2", water: "#6591b0", sand: "#ceb48e"}
spring: {shadow: "#3f5e52", water: "#7cc094"}
autumn: {shadow: "#5c504c", water: "#94b096"}
winter: {shadow: "#4d5464", water: "#8cb0be"}
ramps:
  grass: {light: white, base: water, shade: shadow, edge: shadow}
terrain: {sand: ground, rock: ground}

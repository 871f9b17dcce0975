# Snow takes the ground ink, a shade under white, so that white coats stand off it. Rock is drawn as ice.
name: Snow
inks:
  outline: "#1c1d33"
  shadow: "#35506e"
  ground: "#ccdfee"
  earth: "#744a50"
  bright: "#dc763c"
  white: "#ffffff"
  water: "#76a0cc"
  sand: "#eec583"
dawn: {outline: "#262040", shadow: "#4b5080", ground: "#d8cde6", earth: "#774c64", bright: "#dd7c5c", white: "#fff3f0", water: "#9199cf", sand: "#f0c29c"}
dusk: {outline: "#20162f", shadow: "#443f6c", ground: "#c4a9c4", earth: "#6e3c50", bright: "#d46640", white: "#ffe6d2", water: "#7f7cb6", sand: "#eeb072"}
night: {outline: "#0a0d24", shadow: "#1c2c58", ground: "#7490c0", earth: "#483a5e", bright: "#b0645a", white: "#dcecfa", water: "#44619e", sand: "#c2b29c"}
spring: {shadow: "#345a6c", ground: "#cde4e6", water: "#70a8cc"}
autumn: {shadow: "#41506a", water: "#7d9bbf"}
winter: {shadow: "#344a78", ground: "#bfd3f4", water: "#7494d0"}
terrain: {snow: ground, rock: white}

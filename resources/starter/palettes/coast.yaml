# Pale sand round a turquoise lagoon.
name: Coast
inks:
  outline: "#1b2036"
  shadow: "#2a6068"
  ground: "#7cc468"
  earth: "#8c5140"
  bright: "#f07a38"
  white: "#fffdf0"
  water: "#62b8d0"
  sand: "#f3dda2"
dawn: {outline: "#252242", shadow: "#3c5d7e", ground: "#7cac84", earth: "#83506a", bright: "#ee8260", white: "#fff0e8", water: "#86b4d6", sand: "#f2ccb0"}
dusk: {outline: "#21152f", shadow: "#413f68", ground: "#7a8c58", earth: "#773a44", bright: "#e66238", white: "#ffe0bc", water: "#8a84bc", sand: "#eeae7c"}
night: {outline: "#080e24", shadow: "#12305a", ground: "#2f6a70", earth: "#4c3a58", bright: "#b26c60", white: "#dcf2f4", water: "#2f6ca8", sand: "#a5a3a6"}
spring: {ground: "#88d06e", water: "#62c0dc"}
autumn: {shadow: "#315f68", ground: "#9cba62", water: "#58aacc"}
winter: {shadow: "#305a70", ground: "#86b08c", water: "#6aa0d0"}

# Sixteen inks. The extra eight belong to animals and leaves, so that no coat need share the land's colours.
name: Tropics
inks:
  outline: "#1d1a2e"
  shadow: "#2b535c"
  ground: "#b3c868"
  earth: "#814535"
  bright: "#ee8a34"
  white: "#fdf6e3"
  water: "#62bccb"
  sand: "#f6d77e"
extra_inks:
  red: "#d83a44"
  rose: "#c85a8e"
  pink: "#f7a0b4"
  purple: "#73449b"
  blue: "#3a6cd0"
  green: "#38a94f"
  pine: "#1f7750"
  grey: "#9b9cab"
dawn: {outline: "#251d3a", shadow: "#3a4d6a", ground: "#a5b07c", earth: "#7a4754", bright: "#e58655", white: "#fce6dc", water: "#85b0cf", sand: "#f0c994"}
dusk: {outline: "#1e1429", shadow: "#383a58", ground: "#989654", earth: "#72353b", bright: "#dc6d35", white: "#f9d6b2", water: "#7b8fb0", sand: "#eeb064"}
night: {outline: "#0a0c1e", shadow: "#182848", ground: "#3d5f6e", earth: "#4f3552", bright: "#ad675a", white: "#d5e3ea", water: "#4c80ae", sand: "#b8a886", green: "#3a8f70", pine: "#1d4f52"}
ramps:
  grey: {light: white, base: grey, shade: shadow, edge: shadow}
  white: {light: white, base: white, shade: grey, edge: outline}
  black: {light: grey, base: outline, shade: outline, edge: outline}
  red: {light: bright, base: red, shade: earth, edge: earth}
  green: {light: sand, base: green, shade: pine, edge: pine}
  leaf: {light: green, base: pine, shade: shadow, edge: outline}
  grass: {light: sand, base: green, shade: pine, edge: pine}
terrain: {rock: grey}

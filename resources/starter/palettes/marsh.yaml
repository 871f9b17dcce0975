# Olive mud and still green water. The bright ink leans to coral, for the flamingos.
name: Marsh
inks:
  outline: "#1d1c26"
  shadow: "#3b4f45"
  ground: "#929a58"
  earth: "#6b4540"
  bright: "#ee7f68"
  white: "#f7f0dc"
  water: "#78aaa6"
  sand: "#e3cc82"
dawn: {outline: "#272438", shadow: "#4f5a66", ground: "#9aa088", earth: "#70505c", bright: "#ea8e84", white: "#fbe9e2", water: "#a9b9c2", sand: "#e8cba2"}
dusk: {outline: "#1f1526", shadow: "#413c4b", ground: "#7d7550", earth: "#63363f", bright: "#e26c5c", white: "#f6d2b4", water: "#8d86a0", sand: "#e0ab6c"}
night: {outline: "#0a0f14", shadow: "#1c2e30", ground: "#52664c", earth: "#46303c", bright: "#c27076", white: "#d8e8d2", water: "#5f929c", sand: "#b3b07c"}
spring: {shadow: "#375546", ground: "#8eab5c", water: "#78b2b0"}
autumn: {shadow: "#4d4840", ground: "#ab9455", water: "#7c9fa0", sand: "#f0d998"}
winter: {shadow: "#414f5a", ground: "#a9b0a0", white: "#fbfbf4", water: "#7899b0", sand: "#e6d09a"}

name: Meadow
inks:
  outline: "#211a2c"
  shadow: "#37585f"
  ground: "#84b254"
  earth: "#80433a"
  bright: "#dc7b36"
  white: "#fcf2d8"
  water: "#8aa2b9"
  sand: "#efc463"
dawn: {outline: "#261d38", shadow: "#404f6b", ground: "#7b9c69", earth: "#77465a", bright: "#d67b56", white: "#fbe3d8", water: "#9b9dc0", sand: "#e8b987"}
dusk: {outline: "#1e1429", shadow: "#3b3d58", ground: "#747f4b", earth: "#70363e", bright: "#cf6535", white: "#f7d3b0", water: "#8b7fa3", sand: "#e5a35c"}
night: {outline: "#0b0c1e", shadow: "#1b2748", ground: "#34586c", earth: "#4f3552", bright: "#a2605e", white: "#d5e3ea", water: "#6683b4", sand: "#b5a283"}
spring: {shadow: "#36625f", ground: "#92c463", water: "#8aaecb"}
autumn: {shadow: "#54504f", ground: "#aaa353", water: "#8a9cb0", sand: "#f6d283"}
winter: {shadow: "#3f5670", ground: "#c3d5d3", white: "#ffffff", water: "#7f9cc0", sand: "#e6c283"}

# Deep emerald, turning to russet in autumn.
name: Forest
inks:
  outline: "#141a24"
  shadow: "#1f4a47"
  ground: "#54a064"
  earth: "#7a4034"
  bright: "#e8832f"
  white: "#f8f3d4"
  water: "#7fb0c4"
  sand: "#ecc565"
dawn: {outline: "#1a1a2e", shadow: "#2b4658", ground: "#5a9078", earth: "#70414f", bright: "#e0834f", white: "#f9e6d6", water: "#9bb0cb", sand: "#ebc088"}
dusk: {outline: "#171223", shadow: "#2a3547", ground: "#587a4a", earth: "#6b3338", bright: "#d96c30", white: "#f6d5ab", water: "#8688a8", sand: "#e5a856"}
night: {outline: "#060c14", shadow: "#11303a", ground: "#2f6a66", earth: "#4e3242", bright: "#c07650", white: "#cfe8dc", water: "#6c98bc", sand: "#b0aa78"}
spring: {shadow: "#215248", ground: "#5cab62"}
autumn: {shadow: "#4d3d3a", ground: "#9a8a3e", earth: "#843a2e", water: "#86a5b5", sand: "#f5d47a"}
winter: {shadow: "#2a4654", ground: "#86aaa0", white: "#f8fbf6", water: "#6f92c0"}

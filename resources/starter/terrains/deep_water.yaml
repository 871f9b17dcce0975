# Too deep to wade, and for anything to grow in.
name: Deep water
like: water
ink: shadow
marks:
  - [".....", "aa...", "..aaa"]
  - [".....", ".aaa.", "....."]
  - [".....", "..aa.", "....."]
mark_density: 1
walk: false
swim: true
height: 0.1
plan_colour: "#2f5d94"

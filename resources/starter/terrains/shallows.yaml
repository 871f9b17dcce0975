# Clear water over a pale bed. Waders walk far out in it, and only they and swimming walkers enter it.
name: Shallows
like: water
ink: water
marks:
  - [".....", ".yy..", "....."]
  - [".....", "..y..", "y...."]
  - [".yyy.", "y...y", "....."]
  - ["..y..", ".....", "...y."]
mark_density: 1
glints: true
walk: false
wade: true
height: 0.9
plan_colour: "#8cc6d8"

# Arching fronds, low enough to hide nothing.
name: Fern
moves: still
covering: fronds
only_if_listed: true
grows_on: {forest: 0.07, marsh: 0.02}
legend:
  g: {colour: grass}
  k: {colour: black}
  s: {colour: slate}
mask:
  side:
    - - ".........s........."
      - "........sss........"
      - "...ss...sgs...ss..."
      - ".sssss..sss..sssss."
      - "ss.sgss.sgs.ssgs.ss"
      - "s...sgss.s.ssgs...s"
      - ".....sssssssss....."
      - "..ssss.sssss.ssss.."
      - ".ssgsssssssssssgss."
      - "ss.s.s.sskss.s.s.ss"
      - "s.......kkk.......s"

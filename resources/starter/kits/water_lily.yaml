# A floating pad, which some seeds put in flower.
name: Water lily
moves: still
covering: leaves
only_if_listed: true
grows_on: {water: 0.06}
legend:
  f: {colour: white, chance: 0.65, otherwise: orange}
  g: {colour: grass}
  h: {colour: yellow}
  s: {colour: slate}
mask:
  side:
    - - ".....f.f....."
      - "...sfffffs..."
      - ".ssggfhfggss."
      - "sgggggggggggs"
      - "sggggggsssss."
      - ".ssgggggs...."
      - "...sssssss..."

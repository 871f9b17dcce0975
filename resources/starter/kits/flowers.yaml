# A clump of three blooms. The seed picks their colours.
name: Flowers
moves: still
covering: petals
blooms: true
grows_on: {grass: 0.04}
legend:
  e: {colour: orange}
  p: {colour: white, chance: 0.7, otherwise: orange}
  q: {colour: yellow, chance: 0.6, otherwise: white}
  r: {colour: white, chance: 0.5, otherwise: yellow}
  s: {colour: slate}
  y: {colour: yellow}
mask:
  side:
    - - ".....pp......"
      - "....pyyp....."
      - "....pyyp..qq."
      - ".rr..pp..qeeq"
      - "reer..s...qq."
      - ".rr...s...s.."
      - "..s...s..s..."
      - "...s.ss.ss..."
      - "...sss.ss...."
      - ".....sss....."

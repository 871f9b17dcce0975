# A spotted cap and its young one. The seed picks orange or brown.
name: Toadstool
moves: still
covering: skin
only_if_listed: true
grows_on: {forest: 0.02}
legend:
  c: {colour: orange, chance: 0.75, otherwise: brown}
  e: {colour: brown}
  w: {colour: white}
mask:
  outline: true
  side:
    - - "..cccc......"
      - ".cwcccc....."
      - "ccccwccc...."
      - "cwcccccw...."
      - ".eeeeee..cc."
      - "...ww...cwcc"
      - "...ww....w.."
      - "..www...www."

# A spiky rosette for dry ground.
name: Aloe
moves: still
covering: leaves
only_if_listed: true
grows_on: {sand: 0.025, rock: 0.04}
legend:
  g: {colour: grass}
  s: {colour: slate}
mask:
  side:
    - - "......s......"
      - "..s...s...s.."
      - "..ss.sgs.ss.."
      - "...sssgsss..."
      - "s..sgsgsgs..s"
      - ".sssgsgsgsss."
      - "..sgsgggsgs.."
      - "...sssssss..."

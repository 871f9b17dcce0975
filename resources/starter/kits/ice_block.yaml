# A leaning shard of ice and a smaller one.
name: Ice block
moves: still
covering: ice
only_if_listed: true
grows_on: {snow: 0.012, rock: 0.05, water: 0.03}
legend:
  a: {colour: grey}
  s: {colour: slate}
  w: {colour: white}
mask:
  outline: true
  side:
    - - "....ww........."
      - "...wwwa........"
      - "...wwwaa......."
      - "..wwwwaa......."
      - "..wwwwaaa......"
      - "..wwwwaaa..ww.."
      - ".wwwwwaaa.wwwa."
      - ".wwwwwaaaswwwaa"
      - ".wwwwwaaaswwwaa"
      - "wwwwwwaaaswwwaa"
      - "wwwwwwaaaswwwaa"
      - "..wwwwaa...wwa."

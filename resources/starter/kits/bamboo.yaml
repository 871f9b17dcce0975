# Three jointed canes, thin enough to see between.
name: Bamboo
moves: still
covering: stems
only_if_listed: true
grows_on: {forest: 0.02}
shadow: {length: 16, width: 8}
legend:
  k: {colour: black}
  s: {colour: slate}
  y: {colour: yellow}
mask:
  side:
    - - "...........s....ss......"
      - ".......sss.ss.sss......."
      - ".....sssssssssss........"
      - "....ss.....ys..sss......"
      - "...........ys....ss....."
      - "...........ys..........."
      - "ss...s.....kk..........."
      - ".sss.s.ss..ys.......s..."
      - "..sssssss..ys......ss.ss"
      - ".sssys.....ys...sssssss."
      - "ss..ys.....ys..ss.ys.ss."
      - "....ys.....ys.....ys..s."
      - "....kk.....kk.....ys...."
      - "....ys.....ysss...kk...."
      - "....ys.....ys.ss..ys...."
      - ".....ys....ys..s..ys...."
      - ".....ys....ys....ys....."
      - "..ssskk....ys....ysss..."
      - ".ss..ys....kk....kk.sss."
      - ".s...ys....ys....ys...s."
      - ".....ys....ys....ys....."
      - "......ys...ys...ys......"
      - "......ys...ys...ys......"
      - "......kk...kk...kk......"
      - "......ys.s.ys.s.ys......"
      - "......ysss.ysss.ys......"
      - ".......ssssssssss......."

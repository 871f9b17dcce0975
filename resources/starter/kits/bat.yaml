# A bat reads best from the front, whichever way it flies.
name: Bat
moves: fly
gaits: [flutter]
shadow: {length: 4, width: 3}
coat: {flank: black, accent: brown, eye: yellow}
legend:
  w: {colour: accent}
  e: {colour: eye}
mask:
  side:
    - ["xx.......xx", "xwx.x.x.xwx", "xwwxxxxxwwx", ".xwxexexwx.", "..x.xxx.x..", ".....x.....", "..........."]
    - ["...........", "....x.x....", ".xxxxxxxxx.", "xwwxexexwwx", "x.x.xxx.x.x", ".....x.....", "..........."]
    - ["....x.x....", "....xxx....", "..xxexexx..", ".xwwxxxwwx.", ".xwx.x.xwx.", ".xw.....wx.", "..x.....x.."]
    - ["...........", "....x.x....", "..xxxxxxx..", ".xwxexexwx.", "xwx.xxx.xwx", "x....x....x", "..........."]

# A log with broken branches, bleached on top.
name: Driftwood
moves: still
covering: wood
only_if_listed: true
grows_on: {sand: 0.008}
shadow: {length: 20, width: 6}
legend:
  e: {colour: brown}
  k: {colour: black}
  w: {colour: white}
  y: {colour: yellow}
mask:
  outline: true
  side:
    - - ".....we............"
      - "......we.......we.."
      - ".......we.....we..."
      - ".wwwwwwwwwe..we...."
      - "yyeeeeeeewwwwwwwe.."
      - "yyeekkeeeeeeeeeewwe"
      - ".eeeeeeee...eee...."

# A bat, seen head-on whichever way it flies: two ears between scalloped wings.
name: Bat
moves: fly
covering: fur
mass_kg: 0.02
gaits: [flutter]
shadow: {length: 5, width: 3}
coat: {flank: brown, wing: brown, accent: orange, marking: orange, eye: yellow}
legend:
  k: {colour: outline}
  w: {colour: wing}
  a: {colour: accent} # pale arms, which show against dark trees
  e: {colour: eye}
  h: {colour: flank, chance: 0.5, otherwise: outline} # face
  s: {colour: accent, chance: 0.4, otherwise: wing} # wing spots
  f: {colour: marking, chance: 0.5, otherwise: flank} # ruff
  t: {colour: outline, chance: 0.5} # long ears
  p: {colour: outline, chance: 0.4} # tail
slots:
  coat:
    options:
      brown: {weight: 3, words: brown wings}
      grey: {weight: 2, words: grey wings, coat: {flank: slate, wing: slate, accent: grey, marking: white}}
      fruit: {words: black wings, coat: {wing: black, marking: yellow}}
      ghost: {words: pale wings, coat: {flank: slate, wing: grey, accent: white, marking: grey}}
  eyes:
    options:
      yellow: {}
      white: {coat: {eye: white}}
mask:
  side:
    - ["k..t...t..k", "kk.k...k.kk", "kakkk.kkkak", "kwakhhhkawk", "kwwkehekwwk", ".kswkfkwsk.", ".k.kkxkk.k.", ".....k.....", ".....p....."]
    - ["...t...t...", "...k...k...", ".kkkk.kkkk.", "kaakhhhkaak", "kwwkehekwwk", "kwswkfkwswk", "kkwkkxkkwkk", "k.k..k..k.k", ".....p....."]
    - ["...t...t...", "...kk.kk...", "...khhhk...", "..kkehekk..", ".kakkfkkak.", "kawwkxkwwak", "kask.k.ksak", "kak..p..kak", ".k.......k."]
    - ["...t...t...", "...k...k...", "...kk.kk...", ".kkkhhhkkk.", "kaakehekaak", "kwswkfkwswk", "kwkkkxkkkwk", "k....k....k", ".....p....."]
  back:
    - ["k..t...t..k", "kk.k...k.kk", "kakkk.kkkak", "kwakhhhkawk", "kwwkhhhkwwk", ".kswkxkwsk.", ".k.kkxkk.k.", ".....k.....", ".....p....."]
    - ["...t...t...", "...k...k...", ".kkkk.kkkk.", "kaakhhhkaak", "kwwkhhhkwwk", "kwswkxkwswk", "kkwkkxkkwkk", "k.k..k..k.k", ".....p....."]
    - ["...t...t...", "...kk.kk...", "...khhhk...", "..kkhhhkk..", ".kakkxkkak.", "kawwkxkwwak", "kask.k.ksak", "kak..p..kak", ".k.......k."]
    - ["...t...t...", "...k...k...", "...kk.kk...", ".kkkhhhkkk.", "kaakhhhkaak", "kwswkxkwswk", "kwkkkxkkkwk", "k....k....k", ".....p....."]

# A butterfly, seen from above whichever way it flies: two pairs of wings that open and close.
name: Butterfly
moves: fly
covering: wings
mass_kg: 0.0005
gaits: [flit]
shadow: {length: 3, width: 3}
coat: {flank: orange, marking: white, accent: yellow}
legend:
  k: {colour: outline}
  s: {colour: marking, chance: 0.6, otherwise: flank}
  h: {colour: accent, chance: 0.6, otherwise: flank}
  t: {colour: outline, chance: 0.4}
slots:
  coat:
    options:
      monarch: {weight: 2, words: orange wings}
      brimstone: {words: yellow wings, coat: {flank: yellow, marking: orange, accent: white}}
      white: {words: white wings, coat: {flank: white, marking: slate, accent: yellow}}
      blue: {words: blue wings, coat: {flank: grey, marking: white, accent: white}}
mask:
  side:
    - [".kk...kk.", "ksxk.kxsk", "kxxxkxxxk", ".kxxkxxk.", ".khhkhhk.", ".khk.khk.", ".tk...kt."]
    - ["..k...k..", ".ksk.ksk.", ".kxxkxxk.", "..kxkxk..", "..khkhk..", "..kk.kk..", "..t...t.."]
    - ["...k.k...", "..kxkxk..", "..kxkxk..", "...kxk...", "...khk...", "....k....", "........."]
    - ["..k...k..", ".ksk.ksk.", ".kxxkxxk.", "..kxkxk..", "..khkhk..", "..kk.kk..", "..t...t.."]

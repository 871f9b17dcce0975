# A butterfly, seen from above whichever way it flies: two pairs of wings that open and close.
name: Butterfly
moves: fly
covering: wings
mass_kg: 0.0005
gaits: [flit]
shadow: {length: 3, width: 3}
coat: {flank: orange, marking: white, accent: yellow, eyespot: brown}
legend:
  k: {colour: outline}
  s: {colour: marking, chance: 0.8, otherwise: accent} # wing tips
  o: {colour: eyespot, chance: 0.6, otherwise: marking}
  h: {colour: accent, chance: 0.5, otherwise: flank} # hind wings
  t: {colour: outline, chance: 0.4} # swallow tails
slots:
  coat:
    options:
      monarch: {weight: 2, words: orange wings}
      brimstone: {words: yellow wings, coat: {flank: yellow, marking: orange, accent: white}}
      white: {words: white wings, coat: {flank: white, marking: slate, accent: yellow, eyespot: grey}}
      blue: {words: blue wings, coat: {flank: blue, marking: white, accent: white, eyespot: slate}}
      orange_tip: {words: white wings, coat: {flank: white, marking: orange, accent: grey, eyespot: orange}}
      peacock: {words: russet wings, coat: {flank: brown, marking: yellow, accent: orange, eyespot: white}}
mask:
  side:
    - [".kk.k...k.kk.", "ksskkk.kkkssk", "ksxxxkkkxxxsk", "kxxoxxkxxoxxk", ".kxxxxkxxxxk.", "..kkkxkxkkk..", "..khhhkhhhk..", ".khshhkhhshk.", ".khhhkkkhhhk.", ".tkkk...kkkt."]
    - ["..k.k...k.k..", ".kskkk.kkksk.", ".ksxxkkkxxsk.", ".kxoxxkxxoxk.", "..kxxxkxxxk..", "...kkxkxkk...", "...khhkhhk...", "..khshkhshk..", "..khhkkkhhk..", "..tkk...kkt.."]
    - ["...kk...kk...", "..kskk.kksk..", "..ksxkkkxsk..", "..kxoxkxoxk..", "...kxxkxxk...", "....kxkxk....", "...khhkhhk...", "...kshkhsk...", "...khkkkhk...", "...tk...kt..."]
    - ["..k.k...k.k..", ".kskkk.kkksk.", ".ksxxkkkxxsk.", ".kxoxxkxxoxk.", "..kxxxkxxxk..", "...kkxkxkk...", "...khhkhhk...", "..khshkhshk..", "..khhkkkhhk..", "..tkk...kkt.."]
  perch:
    - [".kk.k...k.kk.", "ksskkk.kkkssk", "ksxxxkkkxxxsk", "kxxoxxkxxoxxk", ".kxxxxkxxxxk.", "..kkkxkxkkk..", "..khhhkhhhk..", ".khshhkhhshk.", ".khhhkkkhhhk.", ".tkkk...kkkt."]

clips:
  eat: # it uncurls its tongue, and sips
    seconds: 1
    frames: 4
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - ["...kkk......", "..kssxk.....", "..kxoxk.....", ".kkxxxk..k..", "khhkxxk.k...", "khhhxkkk....", "tkkkkkkkkk..", "...k.k...k.."]
      - ["....kkk.....", "...kssxk....", "...kxoxk....", ".kkxxxk...k.", "khhkxxk..k..", "khhhxkkkk...", "tkkkkkkkkkk.", "...k.k....k."]
      - ["............", "....kkkk....", "...kxssxk...", ".kkkxoxk..k.", "khhkxxk..k..", "khhhxkkkk...", "tkkkkkkkkkkk", "...k.k.....k"]
      - ["....kkk.....", "...kssxk....", "...kxoxk....", ".kkxxxk...k.", "khhkxxk..k..", "khhhxkkkk...", "tkkkkkkkkkk.", "...k.k....k."]
  sleep: # its wings are shut and laid back
    seconds: 2.5
    frames: 2
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - ["..........", "kkkk......", "kssxk.....", "kxoxxk....", ".kxxxxk...", "khhhxkkkk.", "tkkkkkkk.k"]
      - [".kkk......", "kssxk.....", "kxoxk.....", ".kxxxk....", ".kkxxxk...", "khhhxkkkk.", "tkkkkkkk.k"]

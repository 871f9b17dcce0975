# A bat, seen head-on whichever way it flies: two ears between scalloped wings.
name: Bat
moves: fly
covering: fur
mass_kg: 0.02
gaits: [flutter]
shadow: {length: 5, width: 3}
coat: {flank: brown, wing: slate, accent: grey, marking: orange, eye: yellow}
legend:
  k: {colour: outline}
  w: {colour: wing}
  a: {colour: accent} # pale arms, which show against dark trees
  e: {colour: eye}
  h: {colour: marking, chance: 0.5, otherwise: flank} # ears
  s: {colour: accent, chance: 0.4, otherwise: wing} # finger tips
  f: {colour: marking, chance: 0.5, otherwise: flank} # ruff
  t: {colour: outline, chance: 0.5} # long ears
  p: {colour: outline, chance: 0.4} # tail
slots:
  coat:
    options:
      brown: {weight: 3, words: brown fur}
      grey: {weight: 2, words: grey wings, coat: {flank: grey, marking: white, eye: black}}
      fruit: {words: brown wings, coat: {wing: brown, accent: orange, marking: yellow}}
      ghost: {words: pale wings, coat: {flank: slate, wing: grey, accent: white, marking: grey}}
  eyes:
    options:
      yellow: {}
      white: {coat: {eye: white}}
mask:
  side:
    - ["......t...t......", "......k...k......", "..kk.khkkkhk.kk..", ".kaakkhxxxhkkaak.", "kawwakxexexkawwak", "kwwwwkxxxxxkwwwwk", "kskwwwkfffkwwwksk", ".k.kswkxxxkwsk.k.", "....kk.kkk.kk....", "........p........"]
    - ["......t...t......", "......k...k......", ".....khkkkhk.....", "....kkhxxxhkk....", "..kkakxexexkakk..", ".kaawkxxxxxkwaak.", "kawwwwkfffkwwwwak", "kwwkswkxxxkwskwwk", "ksk.kk.kkk.kk.ksk", ".k......p......k."]
    - ["......t...t......", "......k...k......", ".....khkkkhk.....", "..kkkkhxxxhkkkk..", ".kaaakxexexkaaak.", "kawwwkxxxxxkwwwak", "kwwwwwkfffkwwwwwk", "kskskwkxxxkwksksk", ".k.k.k.kkk.k.k.k.", "........p........"]
    - ["......t...t......", ".kk...k...k...kk.", "kaak.khkkkhk.kaak", "kwwakkhxxxhkkawwk", "kwwwakxexexkawwwk", ".kswwkxxxxxkwwsk.", "..kkswkfffkwskk..", "....kkkxxxkkk....", ".......kkk.......", "........p........"]
  back:
    - ["......t...t......", "......k...k......", "..kk.khkkkhk.kk..", ".kaakkhxxxhkkaak.", "kawwakxxxxxkawwak", "kwwwwkxxxxxkwwwwk", "kskwwwkxxxkwwwksk", ".k.kswkxxxkwsk.k.", "....kk.kkk.kk....", "........p........"]
    - ["......t...t......", "......k...k......", ".....khkkkhk.....", "....kkhxxxhkk....", "..kkakxxxxxkakk..", ".kaawkxxxxxkwaak.", "kawwwwkxxxkwwwwak", "kwwkswkxxxkwskwwk", "ksk.kk.kkk.kk.ksk", ".k......p......k."]
    - ["......t...t......", "......k...k......", ".....khkkkhk.....", "..kkkkhxxxhkkkk..", ".kaaakxxxxxkaaak.", "kawwwkxxxxxkwwwak", "kwwwwwkxxxkwwwwwk", "kskskwkxxxkwksksk", ".k.k.k.kkk.k.k.k.", "........p........"]
    - ["......t...t......", ".kk...k...k...kk.", "kaak.khkkkhk.kaak", "kwwakkhxxxhkkawwk", "kwwwakxxxxxkawwwk", ".kswwkxxxxxkwwsk.", "..kkswkxxxkwskk..", "....kkkxxxkkk....", ".......kkk.......", "........p........"]

clips:
  idle: # it has no perch, so it hovers upright, with short beats
    seconds: 0.8
    frames: 4
    loops: true
    pictures:
      - ["......t...t......", "......k...k......", "..kk.khkkkhk.kk..", ".kaakkhxxxhkkaak.", "kawwakxexexkawwak", "kwwwwkxxxxxkwwwwk", "kskwwwkfffkwwwksk", ".k.kswkxxxkwsk.k.", "....kk.kkk.kk....", "........p........"]
      - ["......t...t......", "......k...k......", ".....khkkkhk.....", "..kkkkhxxxhkkkk..", ".kaaakxexexkaaak.", "kawwwkxxxxxkwwwak", "kwwwwwkfffkwwwwwk", "kskskwkxxxkwksksk", ".k.k.k.kkk.k.k.k.", "........p........"]
      - ["......t...t......", "......k...k......", ".....khkkkhk.....", "....kkhxxxhkk....", "..kkakxexexkakk..", ".kaawkxxxxxkwaak.", "kawwwwkfffkwwwwak", "kwwkswkxxxkwskwwk", "ksk.kk.kkk.kk.ksk", ".k......p......k."]
      - ["......t...t......", "......k...k......", ".....khkkkhk.....", "..kkkkhxxxhkkkk..", ".kaaakxexexkaaak.", "kawwwkxxxxxkwwwak", "kwwwwwkfffkwwwwwk", "kskskwkxxxkwksksk", ".k.k.k.kkk.k.k.k.", "........p........"]
  sleep: # it hangs by its feet, wrapped in its wings
    seconds: 2.5
    frames: 2
    loops: true
    pictures:
      - ["...k.k...", "...kkk...", "..kawak..", ".kawwwak.", ".kwawawk.", ".kwwawwk.", "..kfffk..", "..khhhk..", "..kkkkk..", "..k...k..", "..t...t.."]
      - ["...k.k...", "..kkkkk..", ".kawwwak.", "kawwwwwak", "kwwawawwk", ".kwwawwk.", "..kfffk..", "..khhhk..", "..kkkkk..", "..k...k..", "..t...t.."]
  eat: # it squats, and lifts its food between its wings
    seconds: 0.8
    frames: 4
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - ["...t...t...", "...k...k...", "...kk.kk...", "..kkhhhkk..", ".kakehekak.", "kawwkfkwwak", "kwwkxxxkwwk", "kkkaaeaakkk"]
      - ["...t...t...", "...k...k...", "...kk.kk...", "..kkhhhkk..", ".kkkehekkk.", "kwwkkkkkwwk", "kwaaaeaaawk", ".kkkxxxkkk."]
      - ["...........", "...t...t...", "...k...k...", "..kkk.kkk..", ".kakhhhkak.", "kwwakhkawwk", "kwwwafawwwk", ".kkkxxxkkk."]
      - ["...t...t...", "...k...k...", "...kk.kk...", "..kkhhhkk..", ".kakehekak.", "kawkfffkwak", "kwwakxkawwk", ".kkkxxxkkk."]
  die:
    seconds: 0.7
    frames: 7
    keys: [{time: 0.1}, {time: 0.4, ease: in, whole: {settle: 1}}]
    pictures:
      - ["kk...t...t...kk", ".kak.k...k.kak.", ".kwakkk.kkkawk.", "kkwwakhhhkawwkk", "..kwwkehekwwk..", ".kkkswkkkwskkk.", "....kkkxkkk....", ".......k.......", ".......p......."]
      - ["..kk.....kk..", ".kwak...kawk.", ".kwak...kawk.", ".kswak.kawsk.", "..kwakkkawk..", "..kkkhhhkkk..", "....khhhk....", ".....kfk.....", ".....kxk.....", "......k......"]
      - [".kk........", "kwak...kk..", "kswak.kawk.", ".kwakkawsk.", "..kkxxkkk..", "...kffk....", "..khhhk....", "..kkkkk....", "..k...k...."]
      - [".kk.....kk.", "kwak.k.kawk", "kswakxkawsk", ".kwakxkawk.", "..kkkfkkk..", "...khhhk...", "...kkkkk...", "...k...k..."]
      - [".....k...k.....", "kk...k.k.k...kk", "kakk.kxxxk.kkak", "kwaakkfffkkaawk", ".kwswkhhhkwswk.", "..kkkkkkkkkkk.."]
      - ["......k.k......", "..kk..k.k..kk..", ".kaakkxxxkkaak.", "kwwswkfffkwswwk", "kkkkkkhhhkkkkkk", "......kkk......"]
      - ["......k.k......", "......k.k......", "...kkkxxxkkk...", ".kkaakfffkaakk.", "kwswwkhhhkwwswk", "kkkkkkkkkkkkkkk"]

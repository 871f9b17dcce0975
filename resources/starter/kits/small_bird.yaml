# A flocking bird, a few pixels long, with speckles, a short tail and triangular wings.
name: Small bird
moves: fly
covering: feathers
mass_kg: 0.08
gaits: [flutter]
shadow: {length: 4, width: 3}
coat: {flank: slate, belly: slate, accent: slate, rim: grey, marking: white, bill: yellow, eye: white}
legend:
  k: {colour: outline}
  b: {colour: bill}
  e: {colour: eye}
  a: {colour: accent}
  u: {colour: belly}
  r: {colour: rim} # the wing's pale edge, which shows against dark trees
  m: {colour: marking, chance: 0.5, otherwise: accent} # speckles
  s: {colour: marking, chance: 0.5, otherwise: belly} # throat
  t: {colour: marking, chance: 0.4, otherwise: rim} # tail tip
  h: {colour: rim, chance: 0.35, otherwise: flank} # cap
  c: {colour: outline, chance: 0.3} # crest
slots:
  coat:
    options:
      glossy: {weight: 4, words: glossy wings}
      dusky: {words: brown wings, coat: {accent: brown, flank: brown, belly: yellow, rim: orange, marking: yellow}}
      rosy: {words: a pale breast, coat: {belly: white, marking: yellow}}
      robin: {words: an orange breast, coat: {flank: brown, accent: brown, belly: orange, rim: orange, marking: yellow}}
      tit: {words: a yellow breast, coat: {flank: slate, accent: grey, belly: yellow, rim: white}}
  bill:
    options:
      yellow: {weight: 2}
      orange: {coat: {bill: orange}}
mask:
  side:
    - ["...kk..........", "..krrk.........", "..karrk..kkk...", "..karrrkkhhhkk.", "...karrkxxexbbk", ".kkkmarkxxxxkk.", "kttkkarxxxssk..", ".ktxxxxxuusk...", "..kkkuuuuuk....", ".....kkkkk.....", "...............", "..............."]
    - ["...............", "...............", ".........kkk...", "..kkkkk.khhhkk.", ".krrrrrkxxexbbk", ".kkamarrxxxxkk.", "ktkkkaaxxxssk..", "kttxxxxxuusk...", ".kkkkuuuuuk....", ".....kkkkk.....", "...............", "..............."]
    - ["...............", "...............", ".........kkk...", "........khhhkk.", ".kk..kkkxxexbbk", "kttkkxxxxxxxkk.", ".ktxxarrrxssk..", "..kkkarrrksk...", "...kmarrk.k....", "...karrk.......", "...krrk........", "....kk........."]
    - ["...............", "..kkk..........", ".krrrkk..kkk...", ".kaarrrkkhhhkk.", "..kaarrkxxexbbk", ".kkkmarrxxxxkk.", "kttkkaaxxxssk..", ".ktxxxxxuusk...", "..kkkuuuuuk....", ".....kkkkk.....", "...............", "..............."]
  front:
    - [".k....kkk....k.", "krk..ktttk..krk", "krrk..kxk..krrk", "karrkkxxxkkrrak", ".karrrxxxrrrak.", "..kamkhhhkmak..", "...kkxexexkk...", "....kxxxxxk....", ".....ksbsk.....", "......kbk......", ".......k......."]
    - ["......kkk......", ".....ktttk.....", "......kxk......", ".kkkkkxxxkkkkk.", "krrrrrxxxrrrrrk", ".kaamkhhhkmaak.", "..kkkxexexkkk..", "....kxxxxxk....", ".....ksbsk.....", "......kbk......", ".......k......."]
    - ["......kkk......", ".....ktttk.....", "......kxk......", "...kkkxxxkkk...", "..krrrxxxrrrk..", ".krrmkhhhkmrrk.", "krrakxexexkarrk", "krakkxxxxxkkark", "krk..ksbsk..krk", ".k....kbk....k.", ".......k......."]
    - ["......kkk......", ".....ktttk.....", "......kxk......", ".kkkkkxxxkkkkk.", "krrrrrxxxrrrrrk", ".kaamkhhhkmaak.", "..kkkxexexkkk..", "....kxxxxxk....", ".....ksbsk.....", "......kbk......", ".......k......."]
  back:
    - [".......k.......", ".k....kbk....k.", "krk..khhhk..krk", "krrkkxexexkkrrk", "karrkkxxxkkrrak", ".karrrxxxrrrak.", "..kamaxxxamak..", "...kkkxxxkkk...", "......kxk......", ".....ktttk.....", ".....ktttk.....", "......kkk......"]
    - [".......k.......", "......kbk......", ".....khhhk.....", "...kkxexexkk...", ".kkrrkxxxkrrkk.", "krrrrrxxxrrrrrk", "kaaamaxxxamaaak", ".kkkkkxxxkkkkk.", "......kxk......", ".....ktttk.....", ".....ktttk.....", "......kkk......"]
    - [".......k.......", "......kbk......", ".....khhhk.....", "....kxexexk....", "...kkkxxxkkk...", "..krrrxxxrrrk..", ".krrmaxxxamrrk.", "krrakkxxxkkarrk", "krak..kxk..kark", "krk..ktttk..krk", ".k...ktttk...k.", "......kkk......"]
    - [".......k.......", "......kbk......", ".....khhhk.....", "...kkxexexkk...", ".kkrrkxxxkrrkk.", "krrrrrxxxrrrrrk", "kaaamaxxxamaaak", ".kkkkkxxxkkkkk.", "......kxk......", ".....ktttk.....", ".....ktttk.....", "......kkk......"]
  perch:
    - ["......ckkk...", "......khhxkk.", "......kxexbbk", "....kkaxxxkk.", "..kkamaxssk..", "kkaaaaaruuk..", "ktkrrrruuk...", ".k.kkkkkk....", ".....k.k....."]

clips:
  sleep: # fluffed up, with its bill on its breast
    seconds: 2.5
    frames: 2
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - ["...........", ".....kkkk..", "...kkxhhxk.", "kkkamaxkkxk", "ktaarrusskb", ".kkkuuuuukb", "....kkkkk.."]
      - [".....kkk...", "...kkxhhkk.", "..kamaxxxxk", "kkkaaaxkkxk", "ktaarrusskb", ".kkkuuuuukb", "....kkkkk.."]
  eat:
    seconds: 0.75
    frames: 6
    loops: true
    keys: [{poses: {perch: 1}}]
    pictures:
      - [".....c.....", "......kkk..", ".....khhxk.", ".....kxexbb", "...kkaxxsk.", "kkkamarusk.", "ktaarruuuk.", ".kkkkuuuk..", ".....kkk...", ".....b.b..."]
      - ["kk..........", "ktkk...kkk..", ".kaakkkhhxk.", ".kamaraxexk.", "..krruussbb.", "...kuuuukk.b", "....kkkk....", ".....b.b...."]
      - ["kk..........", "ktk.........", ".kakkk......", ".kamaakkk...", "..karraxhk..", "..kuuusxehk.", "...kuuksxk..", "....kkk.kb..", ".....b.b..b."]
      - ["kk..........", "ktkk...kkk..", ".kaakkkhhxk.", ".kamaraxexk.", "..krruussbb.", "...kuuuukk.b", "....kkkk....", ".....b.b...."]
      - ["kk..........", "ktk.........", ".kakkk......", ".kamaakkk...", "..karraxhk..", "..kuuusxehk.", "...kuuksxk..", "....kkk.kb..", ".....b.b..b."]
      - [".....c.....", "......kkk..", ".....khhxk.", ".....kxexbb", "...kkaxxsk.", "kkkamarusk.", "ktaarruuuk.", ".kkkkuuuk..", ".....kkk...", ".....b.b..."]
  die:
    seconds: 0.7
    frames: 7
    keys: [{time: 0.1}, {time: 0.4, ease: in, whole: {settle: 1}}]
    pictures:
      - ["..k.........", "..kk........", "..krk..kk...", "..karkkhhkbb", "..kmarxkxk..", "kkkaamaxxkb.", "ktamaaaaxk..", ".kkuuussk...", "...kkkkk....", "............", "............"]
      - [".kk.........", ".krk........", "kkark.......", "ktmark......", ".kaaaakkk...", "..kuaaxhhk..", "...kusxkxk..", "....kkkxkb..", ".......k..b.", "............"]
      - ["..kk......", "..ktk..kk.", ".kkakkkrk.", "krkamaark.", ".krauaak..", "..kuusxk..", "..ksxhhk..", "...kxkxk..", "....kbk...", ".....b...."]
      - ["..kk.b.b....", ".ktkkbkb....", ".kauuuuk....", "..kauuusk...", ".kramassxk..", "krrkkaxkxbb.", "kkk..khhk...", "......kk...."]
      - ["...b...b....", "....b.b.....", "kk.kkkkk...b", "ktkuuuuskkb.", ".kaauussxxk.", "krramaaxkhk.", "kkkkkkkkkk.."]
      - ["....b.b.....", "....b.b.....", "...kkkkk....", "kkkuuuuskkb.", "ktaauussxxkb", ".krramaxkhk.", "..kkkkkkkk..", "............"]
      - ["....bb.bb...", "....b..b....", "...kkkkk....", "..kuuuuskk..", "kkaauussxxbb", "ktrramaxkhk.", "kkkkkkkkkk.."]

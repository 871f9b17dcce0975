# A flocking bird, a few pixels long, with speckles, a short tail and triangular wings.
name: Small bird
moves: fly
covering: feathers
mass_kg: 0.08
gaits: [flutter]
shadow: {length: 4, width: 3}
coat: {flank: black, belly: slate, accent: slate, rim: grey, marking: white, bill: yellow, eye: white}
legend:
  k: {colour: outline}
  b: {colour: bill}
  e: {colour: eye}
  a: {colour: accent}
  u: {colour: belly}
  r: {colour: rim} # the wing's pale edge, which shows against dark trees
  m: {colour: marking, chance: 0.65, otherwise: accent} # speckles
  s: {colour: marking, chance: 0.5, otherwise: belly} # throat
  t: {colour: marking, chance: 0.4, otherwise: rim} # tail tip
  h: {colour: rim, chance: 0.35, otherwise: flank} # cap
  c: {colour: outline, chance: 0.3} # crest
slots:
  coat:
    options:
      glossy: {weight: 4, words: glossy wings}
      dusky: {words: brown wings, coat: {accent: brown, belly: brown, rim: orange, marking: yellow}}
      rosy: {words: a pale breast, coat: {belly: white, marking: yellow}}
      robin: {words: an orange breast, coat: {flank: brown, accent: brown, belly: orange, rim: orange, marking: yellow}}
      tit: {words: a yellow breast, coat: {flank: slate, accent: grey, belly: yellow, rim: white}}
  bill:
    options:
      yellow: {weight: 2}
      orange: {coat: {bill: orange}}
mask:
  side:
    - ["..k.........", "..kk........", "..krk.c.....", "..kark.kk...", "..kmarkhhk..", "kkkaamaxexbb", "ktamaaaaxk..", ".kkuuussk...", "...kkkkk....", "............", "............"]
    - ["............", "............", ".kkk..c.....", "..krkk.kk...", "..karrkhhk..", "kkkmamaxexbb", "ktaaaaaaxk..", ".kkuuussk...", "...kkkkk....", "............", "............"]
    - ["............", "............", "......c.....", ".......kk...", "...kkkkhhk..", "kkkamaaxexbb", "ktaaamrsxk..", ".kkmarrkk...", "..karrk.....", "..krkk......", "..kk........"]
    - ["............", "............", "......c.....", ".......kk...", "...kkkkhhk..", "kkkamaaxexbb", "ktmaaarsxk..", ".kamrrkkk...", "kkkkkk......", "............", "............"]
  front:
    - ["...........", "k.........k", "kk...c...kk", "krk.kkk.krk", "karkehekrak", ".kmrxbxrmk.", "..kausuak..", "...kuuuk...", "....kkk....", "...........", "..........."]
    - ["...........", "...........", ".....c.....", "....kkk....", "kkkkehekkkk", ".krrxbxrrk.", "..kkusukk..", "...kuuuk...", "....kkk....", "...........", "..........."]
    - ["...........", "...........", ".....c.....", "....kkk....", "...kehek...", "..krxbxrk..", ".krausuark.", "krmkuuukmrk", "krk.kkk.krk", "kk.......kk", "..........."]
    - ["...........", "...........", ".....c.....", "....kkk....", "..kkehekk..", ".krrxbxrrk.", "krmkusukmrk", "kkkkuuukkkk", "....kkk....", "...........", "..........."]
  back:
    - ["...........", "k....c....k", "kk...k...kk", "krk.khk.krk", "karkkxkkrak", ".kmramarmk.", "..kaaaaak..", "...kamak...", "....ktk....", "....kkk....", "..........."]
    - ["...........", ".....c.....", ".....k.....", "....khk....", "kkkkkxkkkkk", ".krramarrk.", "..kmaaamk..", "...kamak...", "....ktk....", "....kkk....", "..........."]
    - ["...........", ".....c.....", ".....k.....", "....khk....", "...kkxkk...", "..kramark..", ".kraaaaark.", "krmkamakmrk", "krk.ktk.krk", "kk..kkk..kk", "..........."]
    - ["...........", ".....c.....", ".....k.....", "....khk....", "..kkkxkkk..", ".krramarrk.", "krmaaaaamrk", "kkkkamakkkk", "....ktk....", "....kkk....", "..........."]
  perch:
    - [".....c.....", "......kkk..", ".....khhxk.", ".....kxexbb", "...kkaxxsk.", "kkkamarusk.", "ktaarruuuk.", ".kkkkuuuk..", ".....kkk...", ".....b.b..."]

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

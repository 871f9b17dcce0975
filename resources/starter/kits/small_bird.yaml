# A flocking bird, a few pixels long, with speckles, a short tail and triangular wings.
name: Small bird
moves: fly
covering: feathers
mass_kg: 0.08
gaits: [flutter]
shadow: {length: 4, width: 3}
coat: {flank: slate, belly: grey, accent: slate, rim: grey, marking: white, bill: yellow, eye: white}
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
    - ["..kk.........", ".krrk........", ".karrk.kck...", "..kaarkhhhkk.", "..kmaakxexxbk", ".kkkaaaxxxxk.", "ktaaaauuusk..", ".kkkuuuuuk...", "....kkkkk....", ".............", "............."]
    - [".............", ".............", ".kkkk..kck...", "krrrrkkhhhkk.", ".kaaarkxexxbk", "..kmaaaxxxxk.", ".kkkaauuusk..", "kttauuuuuk...", ".kkkkkkkk....", ".............", "............."]
    - [".............", ".............", ".......kck...", ".k....khhhkk.", "ktkkkkkxexxbk", "ktaaaaaxxxxk.", ".kkaaarkusk..", "..kmaarkuk...", "..karrk.k....", "..krrk.......", "...kk........"]
    - [".............", ".............", "..kkk..kck...", ".krrrkkhhhkk.", ".kaaarkxexxbk", "..kmaaaxxxxk.", ".kkkaauuusk..", "kttauuuuuk...", ".kkkkkkkk....", ".............", "............."]
  front:
    - ["kk.........kk", "krk...c...krk", "kark.kkk.krak", "kaarkhhhkraak", ".kmakexekamk.", "..kkxxbxxkk..", "...kuusuuk...", "....kuuuk....", ".....kkk.....", "............."]
    - [".............", ".............", "......c......", ".....kkk.....", "kkkkkhhhkkkkk", "krrrkexekrrrk", ".kmaxxbxxamk.", "..kkuusuukk..", "....kkkkk....", "............."]
    - [".............", ".............", "......c......", ".....kkk.....", "....khhhk....", "..kkkexekkk..", ".krrxxbxxrrk.", "kramkusukmark", "krkk.kkk.kkrk", "kk.........kk"]
    - [".............", ".............", "......c......", ".....kkk.....", "..kkkhhhkkk..", ".krrkexekrrk.", "krmaxxbxxamrk", "kkkkuusuukkkk", "....kkkkk....", "............."]
  back:
    - ["kk....c....kk", "krk..kkk..krk", "karkkhhhkkrak", "kaarkxxxkraak", ".kmaaaaaaamk.", "..kkaamaakk..", "....kaaak....", ".....kak.....", "....ktttk....", "....kkkkk...."]
    - ["......c......", ".....kkk.....", "....khhhk....", "kkkkkxxxkkkkk", "krrraaaaarrrk", ".kmaaamaaamk.", "..kkkaaakkk..", ".....kak.....", "....ktttk....", "....kkkkk...."]
    - ["......c......", ".....kkk.....", "....khhhk....", "..kkkxxxkkk..", ".krraaaaarrk.", "kramaamaamark", "krkkkaaakkkrk", "kk...kak...kk", "....ktttk....", "....kkkkk...."]
    - ["......c......", ".....kkk.....", "....khhhk....", "..kkkxxxkkk..", ".krraaaaarrk.", "krmaaamaaamrk", "kkkkkaaakkkkk", ".....kak.....", "....ktttk....", "....kkkkk...."]
  perch:
    - [".......ckk...", "......khhxk..", "......kxexbbk", "....kkaxxxkk.", "..kkamaxssk..", "kkaaaaaruuk..", "ktkrrrruuk...", ".k.kkkkkk....", ".....k.k....."]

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

# A flocking bird, a few pixels long, with short pointed wings.
name: Small bird
moves: fly
gaits: [flutter]
shadow: {length: 4, width: 3}
coat: {flank: black, belly: slate, accent: slate, marking: grey, bill: yellow, eye: white}
legend:
  k: {colour: outline}
  b: {colour: bill}
  e: {colour: eye}
  a: {colour: accent}
  u: {colour: belly}
  s: {colour: marking, chance: 0.6, otherwise: accent}
  c: {colour: outline, chance: 0.2}
slots:
  coat:
    options:
      glossy: {weight: 5, words: glossy wings}
      dusky: {words: brown wings, coat: {accent: brown, belly: brown, marking: yellow}}
      robin: {words: an orange breast, coat: {flank: brown, accent: brown, belly: orange, marking: yellow}}
      tit: {words: a yellow breast, coat: {flank: slate, accent: grey, belly: yellow, marking: white, bill: black}}
mask:
  side:
    - ["..kk.......", "..kak..c...", "..kask.kkk.", "k..kaakxexb", "kkkxxxxxxk.", "...kuuuuk..", "....kkkk...", "..........."]
    - ["...........", ".......c...", ".kkkkk.kkk.", "k.kasakxexb", "kkkxxxxxxk.", "...kuuuuk..", "....kkkk...", "..........."]
    - ["...........", ".......c...", ".......kkk.", "k..kkkkxexb", "kkkxaaxxxk.", "...kaskuk..", "..kaakkk...", "..kkk......"]
    - ["...........", ".......c...", ".......kkk.", "k..kkkkxexb", "kkkasaxxxk.", ".kaaakuuk..", "..kkkkkk...", "..........."]
  front:
    - ["k.........k", "kak..c..kak", ".kskkkkksk.", "..kaexeak..", "...kxbxk...", "....uuu....", ".....k.....", "..........."]
    - ["...........", ".....c.....", ".kkkkkkkkk.", "kasaexeasak", "..kkxbxkk..", "....uuu....", ".....k.....", "..........."]
    - ["...........", ".....c.....", "....kkk....", "..kkexekk..", ".kaaxbxaak.", "kaskuuuksak", "kk...k...kk", "..........."]
    - ["...........", ".....c.....", "...kkkkk...", ".kkaexeakk.", "kaskxbxksak", ".k..uuu..k.", ".....k.....", "..........."]
  back:
    - ["k.........k", "kak.kkk.kak", ".kskkxkksk.", "..kaaxaak..", "...kkxkk...", ".....k.....", "....kkk....", "..........."]
    - ["...........", "....kkk....", ".kkkkxkkkk.", "kasaaxaasak", "..kkkxkkk..", ".....k.....", "....kkk....", "..........."]
    - ["...........", "....kkk....", "....kxk....", "..kkaxakk..", ".kaakxkaak.", "kask.k.ksak", "kk..kkk..kk", "..........."]
    - ["...........", "....kkk....", "...kkxkk...", ".kkaaxaakk.", "kaskkxkksak", ".k...k...k.", "....kkk....", "..........."]

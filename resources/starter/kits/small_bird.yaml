# A flocking bird, a few pixels long, with speckles, a short tail and triangular wings.
name: Small bird
moves: fly
covering: feathers
mass_kg: 0.08
gaits: [flutter]
shadow: {length: 4, width: 3}
coat: {flank: black, belly: slate, accent: slate, marking: white, bill: yellow, eye: white}
legend:
  k: {colour: outline}
  b: {colour: bill}
  e: {colour: eye}
  a: {colour: accent}
  u: {colour: belly}
  s: {colour: marking, chance: 0.6, otherwise: accent}
  m: {colour: marking}
slots:
  coat:
    options:
      glossy: {weight: 5, words: glossy speckled wings}
      dusky: {words: brown wings, coat: {accent: brown, belly: brown, marking: yellow}}
      robin: {words: an orange breast, coat: {flank: brown, accent: brown, belly: orange, marking: yellow}}
      tit: {words: a yellow breast, coat: {flank: slate, accent: grey, belly: yellow, marking: white, bill: black}}
mask:
  side:
    - ["..k.........", "..kk........", "..kak.......", "..kmak.kk...", "..kaamkxxk..", "kkkmaaaxexbb", "kxaaamaaxk..", ".kkmuuusk...", "...kkkkk....", "............", "............"]
    - ["............", "............", ".kkk........", "..kakk.kk...", "..kmamkxxk..", "kkkaaaaxexbb", "kxamamaaxk..", ".kkuuuusk...", "...kkkkk....", "............", "............"]
    - ["............", "............", "............", ".......kk...", "...kkkkxxk..", "kkkamaaxexbb", "kxaaaamaxk..", ".kkmaaakk...", "..kaask.....", "..kakk......", "..kk........"]
    - ["............", "............", "............", ".......kk...", "...kkkkxxk..", "kkkamaaxexbb", "kxmaaamaxk..", ".kaamakkk...", "kkkkkk......", "............", "............"]
  front:
    - ["...........", "k.........k", "kk.......kk", "kak.kkk.kak", "kmakexekamk", ".kaaxbxaak.", "..kmuuumk..", "...kumuk...", "....kkk....", "...........", "..........."]
    - ["...........", "...........", "...........", "....kkk....", "kkkkexekkkk", ".kmaxbxamk.", "..kkuuukk..", "...kumuk...", "....kkk....", "...........", "..........."]
    - ["...........", "...........", "...........", "....kkk....", "...kexek...", "..kaxbxak..", ".kmauuuamk.", "kaakumukaak", "kak.kkk.kak", "kk.......kk", "..........."]
    - ["...........", "...........", "...........", "....kkk....", "..kkexekk..", ".kmaxbxamk.", "kaakuuukaak", "kkkkumukkkk", "....kkk....", "...........", "..........."]
  back:
    - ["...........", "k.........k", "kk...k...kk", "kak.kxk.kak", "kmakkxkkamk", ".kaaamaaak.", "..kmaaamk..", "...kasak...", "....kkk....", "....kkk....", "..........."]
    - ["...........", "...........", ".....k.....", "....kxk....", "kkkkkxkkkkk", ".kmaamaamk.", "..kaaaaak..", "...kasak...", "....kkk....", "....kkk....", "..........."]
    - ["...........", "...........", ".....k.....", "....kxk....", "...kkxkk...", "..kaamaak..", ".kmaaaaamk.", "kaakasakaak", "kak.kkk.kak", "kk..kkk..kk", "..........."]
    - ["...........", "...........", ".....k.....", "....kxk....", "..kkkxkkk..", ".kmaamaamk.", "kaaaaaaaaak", "kkkkasakkkk", "....kkk....", "....kkk....", "..........."]

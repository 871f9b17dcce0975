// The buttons' pictures, as pixel art. Each letter is one pixel of one ink, and a space is clear.
import { contextOf } from './elements.mjs';

/** @type {Record<string, string | undefined>} */
const inks = { '#': '#2a2036', w: '#fffdf5', y: '#f7c948', o: '#e8772e', r: '#c4452f', g: '#5f9e4a', b: '#4f8fc4', p: '#f09ab5', s: '#d9c294' };

/** @type {Record<string, string[]>} */
const icons = {
  pause: [
    '###  ###',
    '###  ###',
    '###  ###',
    '###  ###',
    '###  ###',
    '###  ###',
    '###  ###',
    '###  ###',
    '###  ###',
  ],
  play: [
    ' ##      ',
    ' ####    ',
    ' ######  ',
    ' ####### ',
    ' ########',
    ' ####### ',
    ' ######  ',
    ' ####    ',
    ' ##      ',
  ],
  cross: [
    '##   ##',
    '### ###',
    ' ##### ',
    '  ###  ',
    ' ##### ',
    '### ###',
    '##   ##',
  ],
  marker: [
    '#########',
    '#wwwwwww#',
    '#yyyyyyy#',
    ' #yyyyy# ',
    '  #yyo#  ',
    '   #o#   ',
    '    #    ',
  ],
  book: [
    ' ########### ',
    '#g#gggggggg# ',
    '#g#ggwgwggg# ',
    '#g#gwgggwgg# ',
    '#g#gggwgggg# ',
    '#g#ggwwwggg# ',
    '#g#ggwwwggg# ',
    '#g#gggggggg# ',
    '#g########## ',
    '##wwwwrrww#  ',
    '#sssssrrss#  ',
    ' #####rr#### ',
    '      r      ',
  ],
  letter: [
    '###############',
    '##wwwwwwwwwww##',
    '#w#wwwwwwwww#w#',
    '#ww#wwwwwww#ww#',
    '#www#rrwrr#www#',
    '#wwwwrrrrrwwww#',
    '#wwwswrrrwswww#',
    '#wwswwwrwwwsww#',
    '#wswwwwwwwwwsw#',
    '#sssssssssssss#',
    '###############',
  ],
  sun: [
    '      o      ',
    ' o    o    o ',
    '  o       o  ',
    '    #####    ',
    '   #wwyyy#   ',
    '   #wyyyy#   ',
    'oo #yyyyy# oo',
    '   #yyyyo#   ',
    '   #yyyoo#   ',
    '    #####    ',
    '  o       o  ',
    ' o    o    o ',
    '      o      ',
  ],
  spring: [
    '     ###     ',
    '   ##ppp##   ',
    '  #ppppppp#  ',
    '  #ppyyypp#  ',
    '  #ppyyypp#  ',
    '  #ppppppp#  ',
    '   ##ppp##   ',
    '     ###     ',
    ' gg   g   gg ',
    ' ggg  g  ggg ',
    '  ggg g ggg  ',
    '    ggggg    ',
    '      g      ',
  ],
  autumn: [
    '       ##### ',
    '     ##oooo# ',
    '    #ooooyo# ',
    '   #ooooyor# ',
    '  #ooooyorr# ',
    '  #oooyorr#  ',
    ' #oooyorrr#  ',
    ' #ooyorrr#   ',
    ' #oyorrr#    ',
    '  #rrr##     ',
    ' # ###       ',
    '#            ',
    '             ',
  ],
  winter: [
    '      b      ',
    '    b b b    ',
    '  b  bbb  b  ',
    '   b  b  b   ',
    ' b  b b b  b ',
    '  b  bbb  b  ',
    'bbbbbbwbbbbbb',
    '  b  bbb  b  ',
    ' b  b b b  b ',
    '   b  b  b   ',
    '  b  bbb  b  ',
    '    b b b    ',
    '      b      ',
  ],
};

/**
 * @param {string} name
 * @returns {HTMLCanvasElement}
 */
export function drawIcon(name) {
  const rows = icons[name];
  const canvas = Object.assign(document.createElement('canvas'), { width: rows[0].length, height: rows.length });
  canvas.style.width = `calc(${canvas.width} * var(--icon-pixel))`;
  const context = contextOf(canvas);
  rows.forEach((row, y) => {
    [...row].forEach((letter, x) => {
      context.fillStyle = inks[letter] ?? 'transparent';
      context.fillRect(x, y, 1, 1);
    });
  });
  return canvas;
}

/** Puts an icon in each element that names one in its `data-icon`. */
export function addIcons() {
  document.querySelectorAll('[data-icon]').forEach((element) => element.prepend(drawIcon(element.getAttribute('data-icon') ?? '')));
}

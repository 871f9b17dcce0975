// The game's pixel art. Each letter is an ink, a dot is clear, and the frames of a sheet stand side by side.

/** The meadow's own eight inks, and some that lie between them. @type {Record<string, string>} */
export const inks = {
  o: '#211a2c', s: '#37585f', g: '#84b254', e: '#80433a', b: '#dc7b36', w: '#fcf2d8', a: '#8aa2b9', y: '#efc463',
  m: '#54835a', f: '#74a455', l: '#9cc15e', t: '#b67c4b', k: '#f5bf94', r: '#c4453c', d: '#6f9cc0', n: '#5a88b4', p: '#b4c8d0',
};

/** @type {(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void) => HTMLCanvasElement} */
export function painted(width, height, paint) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
  return canvas;
}

/** @type {(text: string) => HTMLCanvasElement[]} */
function sheet(text) {
  const lines = text.trim().split('\n').map((line) => line.trim().split(' '));
  return lines[0].map((top, frame) => painted(top.length, lines.length, (context) => {
    lines.forEach((line, y) => [...line[frame]].forEach((letter, x) => {
      context.fillStyle = inks[letter] ?? 'transparent';
      context.fillRect(x, y, 1, 1);
    }));
  }));
}

/** Stacks parts, each at its x and y, and outlines them like the animals. @param {[HTMLCanvasElement, number, number][]} parts */
function outlined(...parts) {
  const width = Math.max(...parts.map(([part, x]) => x + part.width));
  const height = Math.max(...parts.map(([part, , y]) => y + part.height));
  return painted(width + 2, height + 2, (context) => {
    const stamp = (left = 1, top = 1) => parts.forEach(([part, x, y]) => context.drawImage(part, left + x, top + y));
    for (const [left, top] of [[0, 1], [2, 1], [1, 0], [1, 2]]) stamp(left, top);
    Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: inks.o }).fillRect(0, 0, width + 2, height + 2);
    context.globalCompositeOperation = 'source-over';
    stamp();
  });
}

export const [front, back, side, leaves, bough, trunk, bale, reeds, post, rails, bars] = sheet(`
  ....yyy.... ....yyy.... ....yyy.... .....llllgg..... ........g........ ..teee.. ................ ..e.... yyt ........ .....................
  ...yyyyt... ...yyyyt... ...yyyyt... ...llllllgggg... .......gmm....... ..teee.. ................ ..e...e tte ........ .....................
  ...eeeee... ...eeeee... ...eeeee... ..lllgllggggfm.. .......gms....... ..teee.. .....ywyyyy..... ..e...e tte yyyyyyyy .....................
  yyyyyyyyytt yyyyyyyyytt yyyyyyyyytt .llllllggggfffm. ......ggmms...... ..teoe.. ...ywwyyyyyyt... ..m...e tte tttttttt .....................
  .ttttttttt. .ttttttttt. .ttttttttt. .lgllgggglgffmm. .....gggmmss..... ..teee.. ..ywyyyytyyyyt.. ..m.e.m tte ........ .....................
  ..ekkkkke.. ..eeeeeee.. ..eeekkkk.. lllggglggggfmfmm ......gmmms...... ..teee.. .ywyytyyyyyytyt. m.m.e.m tte ........ ww.................ww
  ..kokkkok.. ..eeeeeee.. ..eekkkok.. glggggggfgffmmmm ....gggmmmmss.... ..teee.. .yyyyyyyyytyytt. m.m.e.m tte ........ wwwwwwwwwwwwwwwwwwwww
  ..kokkkok.. ..keeeeek.. ..eekkkokk. gggfgggfffmmmmsm ...ggmgmmmsmss... ..tete.. yytyyytyyyyytttt m.m.m.m tte yyyyyyyy wwpppppppppppppppppww
  ...kkkkk... ...kkkkk... ...ekkkk... mggffgffmfmmmmss ..gggmmmmmmssss.. ..teee.. eeeeeeeeeeeeeeee .mm.m.m tte tttttttt ww...........wwww..ww
  ..rwwwwwr.. ..rwwwwwr.. ..twwwww... mmffmffmmmmsmsss ....gmmmsmmss.... ..teee.. tttttttttttttttt .mm.mm. tte ........ ww.......wwww......ww
  .rrrrwrrrr. .rrtttttrr. .ttrrrrw... .mmmmmmmsmmssss. ..ggmmgmmmmssss.. ..teee.. teeeeeeeeeeeeeet .sm.mm. tte ........ ww...wwww..........ww
  .rrrrrryrr. .rrttyttrr. .ttrerrr... ..smmsmmssssss.. ggmmmmmmmsmssssss .tteeee. tttttttttttttttt ..smms. tte ........ wwwwwwwwwwwwwwwwwwwww
  .krrrrrrrk. .krtttttrk. .ttrkkrr... ...ssssssssss... .mmsmmssmsssssss. ttee.eee .ee..........ee. ..ssss. eee ........ wwpppppppppppppppppww
  ..eeeyeee.. ..eeeeeee.. ...eeeee... .....ss..ss..... ...ss..sss..ss... ........ .ee..........ee. ....... ... ........ pp.................pp`);

const legs = sheet(`
  ..sss.sss.. ..sss.sss.. ..sss.sss.. ....sss.... ...sssss... ...sssss... .sss...sss. ...sssss...
  ..sss.sss.. ..sss.eee.. ..eee.sss.. ....sss.... ..sss.sss.. .esss.ss... .ss.....ss. ......ss...
  ..sss.sss.. ..sss...... ......sss.. ....sss.... .ess...ss.. .ee...ss... .ee.....ee. ......ss...
  ..eee.eee.. ..eee...... ......eee.. ....eeee... .ee....eee. ......eee.. ........... ......eee..`);

/** For each way of facing, the four frames of a walk and then the rider. A step drops the body by a pixel. */
export const [heroFront, heroBack, heroSide] = [front, back, side].map((body) =>
  (body === side ? [3, 4, 3, 5, 7] : [0, 1, 0, 2, 6]).map((pose, frame) => outlined([legs[pose], 0, 14], [body, 0, frame % 2])));

export const oak =
  outlined([trunk, 12, 25], [leaves, 0, 13], [leaves, 16, 13], [leaves, 8, 16], [leaves, 2, 5], [leaves, 14, 5], [leaves, 8, 0]);
export const pine = outlined([trunk, 8, 28], [bough, 0, 19], [bough, 7, 19], [bough, 2, 11], [bough, 5, 11], [bough, 4, 5], [bough, 4, 0]);
export const [manger, fencePost, fenceRail] = [outlined([bale, 0, 0]), outlined([post, 0, 0]), rails];
export const gateLeaf = outlined([bars, 0, 0]);
export const tent = outlined([sheet(Array.from({ length: 22 }, (_, row) => {
  const [half, door] = [1 + Math.floor(row * 0.7), Math.max(0, Math.floor((row - 7) * 0.4))];
  const [lit, shaded] = row === 17 || row === 18 ? 'br' : 'wy';
  return (lit.repeat(half - door) + 'e'.repeat(door)).padStart(15, '.') + ('o'.repeat(door) + shaded.repeat(half - door)).padEnd(15, '.');
}).join('\n'))[0], 0, 0]);

export const [look, bow, bait, ride, guide, save, load, hearts] = sheet(`
  ..yyyy..... ..ttt...... .....bbbb.. .pp.....pp. .rrrrrrrrr. ....www.... .....w..... ...........
  .ywwppy.... ..w..tt.... ....bybbbe. .wa.....pa. .errrrrrrr. ....www.... ....www.... ..rr...rr..
  ywppppat... ..w....t... ...bybbbbe. .po.....oa. .erryryrrr. ..wwwwwww.. ...wwwww... .rwrr.rrrr.
  ywppppat... ..w....t... ...bbbbbbe. pwa.....paa .eryrrryrr. ...wwwww... ..wwwwwww.. .rrrrrrrrr.
  yppppaat... r.w.....tp. ...bbbbbee. ppa.....paa .errryrrrr. ....www.... ....www.... .rrrrrrrre.
  ypppaaat... .ryyyyyyypw ...bbbeee.. poa.....poa .erryyyrrr. .....w..... ....www.... ..rrrrrre..
  .yaaaat.... r.w.....tp. ...weee.... ppa.....paa .erryyyrrr. ........... ........... ...rrrre...
  ..ttttee... ..w....t... .www....... pppa...ppaa .errrrrrrr. yy.......yy yy.......yy ....rre....
  ......eee.. ..w....t... .wwp....... .popppppoa. .ewwwwwwww. ttyyyyyyytt ttyyyyyyytt .....e.....
  .......eee. ..w..tt.... ..wp....... ..aaaoaaa.. .ewwywwwww. tttttettttt tttttettttt ...........
  ........ee. ..ttt...... ........... ........... ..eeyeeeee. eeeeeeeeeee eeeeeeeeeee ...........`).map((icon) => outlined([icon, 0, 0]));

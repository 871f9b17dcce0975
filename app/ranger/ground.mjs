// Paints the whole ground once. The runtime can draw a ground too, but this game has its own.
import { inks, painted } from './art.mjs';
import { camp, gate, hay, noise, size, toRiver, toWoods, trees } from './map.mjs';

/** @type {(x: number, y: number) => string} */
function inkAt(x, y) {
  const rough = noise(x >> 1, y) * 3;
  // The runtime puts water 4 pixels below the ground, so the far bank shows its face.
  if (toRiver(x, y) < 0) {
    if (toRiver(x, y - 4) >= 0) return toRiver(x, y - 1) >= 0 ? 't' : 'e';
    if (toRiver(x, y - 5) >= 0 || toRiver(x, y + 1) >= 0) return 'p';
    return toRiver(x, y - 2) + rough * 2 < -9 ? 'n' : 'd';
  }
  if (toRiver(x, y) + rough < 5 + 3 * Math.sin(x / 13)) return 'y';
  const along = Math.max(camp.y, Math.min(hay.y, y));
  const trail = gate.x + (camp.x - gate.x) * Math.cos(Math.min(1, (along - camp.y) / (gate.y - camp.y)) * Math.PI / 2) ** 2;
  const toTrail = Math.min(Math.hypot(x - trail, y - along), Math.hypot(x - hay.x, (y - hay.y) * 1.7) - 20) + rough;
  if (toTrail < 9) return noise(x, y) < 0.04 ? 't' : 'y';
  if (toWoods(x, y) + rough * 4 < 6 || toTrail < 11) return 'f';
  return Math.sin(x / 21 + 2 * Math.sin(y / 29)) + Math.sin(y / 13 + Math.sin(x / 37)) + rough / 9 > 1.3 ? 'l' : 'g';
}

export const ground = painted(size.width, size.height, (context) => {
  const image = context.createImageData(size.width, size.height);
  const bytes = Object.fromEntries(Object.entries(inks).map(([ink, hex]) =>
    [ink, [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))]));
  for (let at = 0; at < size.width * size.height; at++) {
    image.data.set([...bytes[inkAt(at % size.width, Math.floor(at / size.width))], 255], at * 4);
  }
  context.putImageData(image, 0, 0);

  const fill = (ink = '', x = 0, y = 0, width = 1, height = 1) =>
    Object.assign(context, { fillStyle: inks[ink] }).fillRect(x, y, width, height);
  for (let index = 0; index < 2200; index++) {
    const [x, y] = [Math.floor(noise(index, 1) * size.width), Math.floor(noise(index, 2) * size.height)];
    if (!'gfl'.includes(inkAt(x, y))) continue;
    if (index % 7 === 0) [[-1, 0], [1, 0], [0, -1], [0, 1], [0, 0]].forEach(([dx, dy]) => fill(dx || dy ? 'w' : 'b', x + dx, y + dy));
    else [1, 2, 1].forEach((height, blade) => fill(index % 3 ? 'm' : 'l', x + blade * 2, y - height, 1, height));
  }
  for (const { x, y } of trees) [8, 12, 14, 12, 8].forEach((half, row) => fill('m', x - half, y - 5 + row * 2, half * 2, 2));
});

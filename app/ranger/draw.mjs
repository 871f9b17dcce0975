// Draws a frame: our ground, and then the runtime's pictures and ours together, from back to front.
import * as art from './art.mjs';
import { ground } from './ground.mjs';
import { fence, field, gate, gateway, hay, noise, size, toRiver, trees } from './map.mjs';

/** @import { Point, Sprite } from 'faunakit' */
/** @import { Game } from './game.mjs' */
/** @typedef {{ depth: number, draw: () => void }} Layer */

/** @type {(sprite: Sprite) => HTMLCanvasElement} */
export const toCanvas = ({ width, height, pixels }) =>
  art.painted(width, height, (context) => context.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0));

/** Equal pictures have equal keys, so each is copied once. @type {Map<number, Sprite & { image: HTMLCanvasElement }>} */
const textures = new Map();
export const forgetTextures = () => textures.clear();

const scenery = [
  { ...hay, image: art.manger },
  ...trees.map(({ x, y }) => ({ x, y, image: noise(y, x) < 0.5 ? art.oak : art.pine })),
  ...fence.filter((tile) => !gateway.includes(tile)).flatMap(({ column, x, y }) => [
    ...(y === field.top || y === field.bottom) && x < field.right && x !== gateway[0].x - 8 ? [{ x: x + 4, y: y - 1, image: art.fenceRail }] : [],
    ...column % 2 || Math.abs(x - gate.x) === 24 ? [{ x, y, image: art.fencePost }] : [],
  ]),
  ...Array.from({ length: 1500 }, (_, index) => ({ x: noise(index, 3) * size.width, y: noise(index, 4) * size.height, image: art.reeds }))
    .filter(({ x, y }) => Math.abs(toRiver(x, y) - 4) < 5),
];

/** Points the camera at the hero, and gives the point of the map at the view's top left. @type {(game: Game) => Point} */
export function aimCamera({ world, state }) {
  const { width, height } = world.view();
  const x = Math.max(0, Math.min(size.width - width, Math.round(state.hero.x) - width / 2));
  const y = Math.max(0, Math.min(size.height - height, Math.round(state.hero.y) - height / 2));
  world.camera(x + width / 2, y + height / 2);
  return { x, y };
}

/** @type {(context: CanvasRenderingContext2D, game: Game) => void} */
export function draw(context, game) {
  const { world, state } = game;
  const corner = aimCamera(game);
  /** Stands a picture on a point of the map. @type {(image: HTMLCanvasElement, x: number, y: number, mirrored?: boolean) => void} */
  const stand = (image, x, y, mirrored) => {
    context.setTransform(mirrored ? -1 : 1, 0, 0, 1, Math.round(x) - corner.x, Math.round(y) - corner.y);
    context.drawImage(image, -(image.width >> 1), 2 - image.height);
    context.resetTransform();
  };
  const fill = (ink = '', x = 0, y = 0, width = 1, height = 1) =>
    Object.assign(context, { fillStyle: art.inks[ink] }).fillRect(Math.round(x) - corner.x, Math.round(y) - corner.y, width, height);

  context.drawImage(ground, -corner.x, -corner.y);
  for (let index = 0; index < 900; index++) {
    const [x, y] = [(noise(index, 5) * size.width + state.tick / 12) % size.width, noise(index, 6) * size.height];
    if (toRiver(x, y) < -9) fill('p', x, y, Math.round(3 + 3 * Math.sin(state.tick / 40 + index)));
  }

  /** @type {Layer[]} */
  const layers = world.drawList().map(({ key, x, y, depth }) => {
    let texture = textures.get(key);
    if (!texture) {
      const sprite = world.picture(key);
      textures.set(key, texture = { ...sprite, image: toCanvas(sprite) });
    }
    return { depth, draw: () => context.drawImage(texture.image, x - texture.anchorX, y - texture.anchorY) };
  });
  if (textures.size > 4000) forgetTextures();

  // Whatever stands on the ground has its y as its depth.
  const swing = state.deeds.includes('gate') ? 35 : 11;
  const leaves = [-1, 1].map((way) => ({ x: gate.x + way * swing, y: gate.y + (swing > 11 ? 3 : -0.1), image: art.gateLeaf }));
  const baits = state.baits.map((bait) => ({ ...bait, image: art.bait }));
  for (const { x, y, image } of [...scenery, ...leaves, ...baits]) layers.push({ depth: y, draw: () => stand(image, x, y) });

  const { hero } = state;
  const mount = state.mount ? world.animal(state.mount) : undefined;
  const { x: east, y: south } = mount ? { x: +mount.facing.endsWith('e') - +mount.facing.endsWith('w'), y: mount.facing[0] === 's' ? 1 : -1 } : hero.heading;
  const frames = Math.abs(east) >= Math.abs(south) ? art.heroSide : south > 0 ? art.heroFront : art.heroBack;
  if (mount) {
    // The rider sits on the moose's picture, and behind its head when it comes towards us.
    const [x, y] = [corner.x + mount.screenX - east * 3, corner.y + mount.screenY - (mount.mode === 'swim' ? 1 : 12) - +(mount.moving && mount.cycle < 0.5)];
    layers.push({ depth: mount.y + (mount.facing === 's' ? -1 : 1), draw: () => stand(frames[4], x, y - (mount.facing === 's' ? 8 : 0), east < 0) });
  } else {
    for (const [half, row] of [[5, -1], [6, 0], [6, 1], [4, 2]]) fill('s', hero.x - half, hero.y + row, half * 2 + 1);
    layers.push({ depth: hero.y, draw: () => stand(frames[Math.ceil(hero.stride / 8) % 4], hero.x, hero.y, frames === art.heroSide && east < 0) });
  }
  for (const layer of layers.sort((a, b) => a.depth - b.depth)) layer.draw();

  for (const { x, y } of state.arrows) {
    const angle = Math.atan2(y - hero.y, x - hero.x);
    [...'wwtttttrr'].forEach((ink, back) => fill(ink, x - back * Math.cos(angle), y - 10 - back * Math.sin(angle)));
  }
  const selected = state.selected && state.selected !== state.mount && world.animal(state.selected);
  if (selected) {
    const [x, y] = [corner.x + selected.screenX, corner.y + selected.screenY - world.sprite(selected.id).anchorY - 6];
    for (const row of [-1, 0, 1, 2, 3]) fill('o', x - 4 + Math.max(0, row), y + row, 9 - 2 * Math.max(0, row), 2);
    for (const row of [0, 1, 2, 3]) fill('w', x - 3 + row, y + row, 7 - 2 * row);
  }
}

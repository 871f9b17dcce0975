// Draws a frame: our ground, and then the runtime's pictures and ours together, from back to front.
import * as art from './art.mjs';
import { ground } from './ground.mjs';
import { fence, field, gate, gateway, hay, noise, size, tent, toRiver, trees } from './map.mjs';

/** @import { Point, Sprite } from 'faunakit' */
/** @import { Game } from './game.mjs' */

/** @type {(sprite: Sprite) => HTMLCanvasElement} */
export const toCanvas = ({ width, height, pixels }) =>
  art.painted(width, height, (context) => context.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0));

/** Equal pictures have equal keys, so each is copied once. @type {Map<number, Sprite & { image: HTMLCanvasElement }>} */
const textures = new Map();

const scenery = [
  { ...hay, image: art.manger }, { ...tent, image: art.tent },
  ...trees.map(({ x, y }) => ({ x, y, image: noise(y, x) < 0.5 ? art.oak : art.pine })),
  ...fence.filter((tile) => !gateway.includes(tile)).flatMap(({ column, x, y }) => [
    ...[field.top, field.bottom].includes(y) && x < field.right && x !== gateway[0].x - 8
      ? [{ x: x + 4, y: y - 1, image: art.fenceRail }] : [],
    ...column % 2 === 1 && (y - field.top) % 16 === 0 ? [{ x, y, image: art.fencePost }] : [],
  ]),
  ...Array.from({ length: 1500 }, (_, index) => ({ x: noise(index, 3) * size.width, y: noise(index, 4) * size.height, image: art.reeds }))
    .filter(({ x, y }) => Math.abs(toRiver(x, y) - 4) < 5),
];

/** How far the rider's picture hangs below the saddle, in pixels. */
const riderLegLength = 5;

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
    if (toRiver(x, y) < -13) fill('a', x, y, Math.round(3 + 3 * Math.sin(state.tick / 40 + index)));
  }

  const items = world.drawList();
  const layers = items.map(({ key, x, y, depth }) => {
    const texture = textures.get(key) ?? { ...world.picture(key), image: toCanvas(world.picture(key)) };
    textures.set(key, texture);
    return { depth, draw: () => context.drawImage(texture.image, x - texture.anchorX, y - texture.anchorY) };
  });
  if (textures.size > 4000) textures.clear();

  // Whatever stands on the ground has its y as its depth.
  const leaves = [-1, 1].map((way) => ({ x: gate.x + way * (state.isGateOpen ? 35 : 11), y: gate.y + 1, image: art.gateLeaf }));
  const baits = state.baits.map((bait) => ({ ...bait, image: art.bait }));
  for (const { x, y, image } of [...scenery, ...leaves, ...baits]) layers.push({ depth: y, draw: () => stand(image, x, y) });

  const { hero } = state;
  const mount = state.mount ? world.animal(state.mount) : undefined;
  const { x: east, y: south } = hero.heading;
  const way = mount?.facing ?? (Math.abs(east) >= Math.abs(south) ? (east > 0 ? 'e' : 'w') : south > 0 ? 's' : 'n');
  const frames = way === 's' ? art.heroFront : way === 'n' ? art.heroBack : art.heroSide;
  if (mount) {
    // The rider goes just in front of the moose, where its antlers cannot hide them.
    const { back } = world.attachmentPoints(mount.id);
    const [x, y] = [corner.x + back.x, corner.y + back.y + riderLegLength];
    const depth = items.find(({ kind, id }) => kind === 'animal' && id === mount.id)?.depth ?? mount.y;
    layers.push({ depth: depth + 0.1, draw: () => stand(frames[4], x, y, way.endsWith('w')) });
  } else {
    for (const [half, row] of [[5, -1], [6, 0], [6, 1], [4, 2]]) fill('s', hero.x - half, hero.y + row, half * 2 + 1);
    layers.push({ depth: hero.y, draw: () => stand(frames[Math.ceil(hero.stride / 8) % 4], hero.x, hero.y, way === 'w') });
  }
  for (const layer of layers.sort((a, b) => a.depth - b.depth)) layer.draw();

  if (state.shot && state.tick - state.shot.tick < 6) {
    const [x, y] = [state.shot.x - hero.x, state.shot.y - hero.y + 10];
    const flown = (state.tick - state.shot.tick + 1) / 6;
    const shares = Array.from({ length: 10 }, (_, back) => flown - back / Math.hypot(x, y));
    shares.forEach((share, back) => fill('wweeeeeerr'[back], hero.x + x * share, hero.y - 10 + y * share));
  }
  const selected = state.selected && state.selected !== state.mount && world.animal(state.selected);
  if (selected) {
    const [x, y] = [corner.x + selected.screenX, corner.y + selected.screenY - world.sprite(selected.id).anchorY - 6];
    for (const row of [-1, 0, 1, 2, 3]) fill('o', x - 4 + Math.max(0, row), y + row, 9 - 2 * Math.max(0, row), 2);
    for (const row of [0, 1, 2, 3]) fill('w', x - 3 + row, y + row, 7 - 2 * row);
  }
}

// The rules: what the ranger does to the animals, and what they do back. Nothing here touches the page.
import { camp, gateway, hay, map } from './map.mjs';

/** @import { Animal, Pack, Point, World, WorldEvent } from 'faunakit' */
/** @typedef {{ world: World, state: State }} Game */
/**
 * All that the game knows and the runtime does not. It is plain JSON, and refers to animals by their ids.
 * @typedef {{ tick: number, bittenAt: number, isGateOpen?: boolean, selected?: number, mount?: number, angryWolf?: number,
 *   hero: Point & { heading: Point, stride: number, hearts: number },
 *   baits: (Point & { id: number })[], shot?: Point & { tick: number } }} State
 */

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(world: World, point: Point) => boolean} */
const isDry = (world, { x, y }) => !world.groundAt(x, y).blocked && world.groundAt(x, y).terrain !== 'water';

/** The biome stocks the map by itself, and the animals that the story needs are added. @type {(pack: Pack) => Game} */
export function newGame(pack) {
  const world = pack.createWorld({ biome: 'meadow', seed: 3, hour: 9, map });
  for (const [species, count, x, y] of /** @type {const} */ ([['deer', 5, 410, 410], ['duck', 3, 350, 306], ['crow', 2, 300, 200]])) {
    world.place(species, count, { x, y });
  }
  for (const y of [425, 450]) world.spawn('wolf', { x: 215, y });
  world.spawn('fox', { x: 262, y: 500, seed: 2 });
  world.spawn('moose', { x: 270, y: 364, seed: 1 });
  world.listen(['hurt', 'attacked', 'ate', 'clip']);
  return { world, state: { tick: 0, bittenAt: -600, hero: { ...camp, heading: { x: 0, y: 1 }, stride: 0, hearts: 3 }, baits: [] } };
}

/** Advances by a sixtieth of a second, and gives what happened. @type {(game: Game, stick: Point) => WorldEvent[]} */
export function tick(game, stick) {
  game.state.tick++;
  moveHero(game, stick);
  rouseWolf(game);
  game.world.step();
  const events = game.world.events();
  for (const event of events) react(game, event);
  return events;
}

/** @type {(game: Game, stick: Point) => void} */
function moveHero({ world, state, state: { hero } }, stick) {
  const mount = state.mount && world.animal(state.mount);  // undefined once it has died, or a patch has removed it
  if (mount) {
    world.command(mount.id, { steer: stick });
    Object.assign(hero, { x: mount.x, y: mount.y });
  } else {
    state.mount = undefined;
    const isStranded = !isDry(world, hero) && !world.groundAt(hero.x, hero.y + stick.y).blocked;
    if (isDry(world, { x: hero.x + stick.x, y: hero.y })) hero.x += stick.x * 0.7;
    if (isDry(world, { x: hero.x, y: hero.y + stick.y }) || isStranded) hero.y += stick.y * 0.7;
  }
  const speed = Math.hypot(stick.x, stick.y);
  Object.assign(hero, speed ? { heading: stick, stride: hero.stride + speed } : { stride: 0 });
  world.player(hero);
}

/** A wolf that the ranger comes too near howls, bites once, and then has its own will again. @type {(game: Game) => void} */
function rouseWolf({ world, state, state: { hero } }) {
  const wolf = state.angryWolf && world.animal(state.angryWolf);
  if (!wolf) {
    const near = state.tick - state.bittenAt > 600 ? world.animalsNear(hero.x, hero.y, 45) : [];
    state.angryWolf = near.find(({ species, activity }) => species === 'wolf' && activity !== 'scavenge')?.id;
    if (state.angryWolf) world.command(state.angryWolf, { play: 'call' });
  } else if (distance(wolf, hero) > 140 || state.tick - state.bittenAt === 30) {
    world.command(wolf.id, null);
    state.angryWolf = undefined;
  } else if (wolf.activity === 'wait') {
    world.command(wolf.id, { attack: 'player' });
  }
}

/** @type {(game: Game, event: WorldEvent) => void} */
function react({ world, state }, { kind, id, target }) {
  if (kind === 'attacked' && target === 'player') {
    state.bittenAt = state.tick;
    if (!state.mount && --state.hero.hearts === 0) Object.assign(state.hero, camp, { hearts: 3 });
  }
  if (kind === 'ate' && state.baits.some((bait) => bait.id === target)) {
    state.baits = state.baits.filter((bait) => bait.id !== target);
    world.command(id, { follow: 'player' });
    state.selected = id;
  }
}

/** @type {(game: Game) => void} */
export function openGate({ world, state }) {
  for (const { column, row } of gateway) world.setTile(column, row, { blocked: false });
  world.lure({ ...hay, radius: 300, species: 'deer', portions: 40 });
  state.isGateOpen = true;
}

/**
 * What a tap does with each tool, which may refuse in words.
 * @type {Record<string, (game: Game, point: Point, animal?: Animal) => string | void>}
 */
export const tools = {
  look() {},
  bow({ world, state }, point, animal) {
    if (animal?.species === 'villager') return 'A ranger does not shoot people.';
    if (animal && animal.id !== state.mount) world.hurt(animal.id, 0.5, state.hero);
    state.shot = { ...point, tick: state.tick };
  },
  bait({ world, state }, point) {
    if (!isDry(world, point)) return 'Bait needs open ground.';
    state.baits.push({ ...point, id: world.lure({ ...point, radius: 300, species: 'fox' }) });
  },
  ride({ world, state }, _, animal) {
    if (!state.mount && (animal?.species !== 'moose' || distance(animal, state.hero) > 90)) return 'Walk up to a moose, and tap it.';
    if (state.mount) world.command(state.mount, null);
    state.mount = state.mount ? undefined : animal?.id;
  },
};

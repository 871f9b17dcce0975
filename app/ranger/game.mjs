// The rules: what the ranger does to the animals, and what they do back. Nothing here touches the page.
import { camp, gateway, hay, map } from './map.mjs';

/** @import { Pack, Point, World, WorldEvent } from 'faunakit' */
/** @typedef {{ world: World, state: State }} Game */
/**
 * All that the game knows and the runtime does not. It is plain JSON, and refers to animals by their ids.
 * @typedef {object} State
 * @property {Point & { heading: Point, stride: number, hearts: number }} hero
 * @property {(Point & { target: number })[]} arrows
 * @property {(Point & { id: number })[]} baits
 * @property {string[]} deeds What the ranger has done so far.
 * @property {number} tick
 * @property {number} bittenAt The tick of the last bite.
 * @property {number} [selected]
 * @property {number} [fox] The tame one.
 * @property {number} [mount]
 * @property {number} [wolf] The one that is after the ranger.
 */

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(state: State, deed: string) => void} */
const achieve = (state, deed) => void (state.deeds = [...new Set([...state.deeds, deed])]);

/** @type {(pack: Pack) => Game} */
export function newGame(pack) {
  // The biome stocks the map by itself. The animals that the story needs are added to those.
  const world = pack.createWorld({ biome: 'meadow', seed: 3, hour: 9, map });
  world.camera(440, 410);
  world.place('deer', 5);
  world.place('crow', 3);
  for (const x of [290, 312, 380]) world.spawn('duck', { x, y: 306 });
  for (const y of [490, 520]) world.spawn('wolf', { x: 190, y });
  world.spawn('fox', { x: 240, y: 420, seed: 2 });
  world.spawn('moose', { x: 280, y: 364, seed: 1 });
  world.listen(['hurt', 'attacked', 'ate', 'clip']);
  const hero = { ...camp, heading: { x: 0, y: 1 }, stride: 0, hearts: 3 };
  return { world, state: { hero, arrows: [], baits: [], deeds: [], tick: 0, bittenAt: -600 } };
}

/** Advances by a sixtieth of a second, and gives what happened. @type {(game: Game, stick: Point) => WorldEvent[]} */
export function tick(game, stick) {
  game.state.tick++;
  moveHero(game, stick);
  moveArrows(game);
  rouseWolf(game);
  game.world.step();
  const events = game.world.events();
  for (const event of events) react(game, event);
  return events;
}

/** @type {(game: Game, stick: Point) => void} */
function moveHero({ world, state }, stick) {
  const { hero } = state;
  const mount = state.mount && world.animal(state.mount);  // undefined once it has died, or a patch has removed it
  if (mount) {
    world.command(mount.id, { steer: stick });
    Object.assign(hero, { x: mount.x, y: mount.y });
  } else {
    state.mount = undefined;
    if (isDry(world, { x: hero.x + stick.x, y: hero.y })) hero.x += stick.x * 0.8;
    if (isDry(world, { x: hero.x, y: hero.y + stick.y })) hero.y += stick.y * 0.8;
  }
  const speed = Math.hypot(stick.x, stick.y);
  hero.stride = speed && hero.stride + speed;
  if (speed) hero.heading = stick;
  world.player(hero);
}

/** @type {(world: World, point: Point) => boolean} */
function isDry(world, { x, y }) {
  const { blocked, terrain } = world.groundAt(x, y);
  return !blocked && terrain !== 'water';
}

/** @type {(game: Game) => void} */
function moveArrows({ world, state }) {
  state.arrows = state.arrows.filter((arrow) => {
    const target = world.animal(arrow.target);
    if (!target) return false;
    const share = Math.min(1, 5 / distance(arrow, target));
    arrow.x += (target.x - arrow.x) * share;
    arrow.y += (target.y - arrow.y) * share;
    if (share === 1) world.hurt(target.id, 0.5, state.hero);
    return share < 1;
  });
}

/** A wolf that the ranger comes too near howls, and then attacks. @type {(game: Game) => void} */
function rouseWolf({ world, state }) {
  const { hero } = state;
  if (state.wolf) {
    const wolf = world.animal(state.wolf);
    if (wolf && distance(wolf, hero) < 140 && state.tick - state.bittenAt > 30) {
      if (wolf.activity === 'wait') world.command(wolf.id, { attack: 'player' });
    } else {
      if (wolf) world.command(wolf.id, null);
      state.wolf = undefined;
    }
  } else if (state.tick - state.bittenAt > 600) {
    state.wolf = world.animalsNear(hero.x, hero.y, 50).find(({ species }) => species === 'wolf')?.id;
    if (state.wolf) world.command(state.wolf, { play: 'call' });
  }
}

/** @type {(game: Game, event: WorldEvent) => void} */
function react({ world, state }, { kind, id, species, target, by }) {
  if (kind === 'killed' && species === 'deer' && by === 'player') achieve(state, 'hunt');
  if (kind === 'attacked' && target === 'player') {
    state.bittenAt = state.tick;
    if (species === 'wolf') achieve(state, 'wolf');
    if (--state.hero.hearts === 0) {
      if (state.mount) world.command(state.mount, null);
      state.mount = undefined;
      Object.assign(state.hero, camp, { hearts: 3 });
    }
  }
  if (kind === 'ate' && state.baits.some((bait) => bait.id === target)) {
    state.baits = state.baits.filter((bait) => bait.id !== target);
    world.command(id, { follow: 'player' });
    state.fox = id;
    achieve(state, 'tame');
  }
}

/** @type {(game: Game) => void} */
export function openGate({ world, state }) {
  for (const { column, row } of gateway) world.setTile(column, row, { blocked: false });
  world.lure({ ...hay, radius: 300, species: 'deer', portions: 40 });
  achieve(state, 'gate');
}

/**
 * What a tap does with each tool. It gets the point of the ground and any animal there, and may give a line to show.
 * @type {Record<string, (game: Game, point: Point, animal?: import('faunakit').Animal) => string | void>}
 */
export const tools = {
  look({ state }, _, animal) {
    if (animal) achieve(state, 'look');
  },
  bow({ state }, _, animal) {
    if (animal && animal.id !== state.mount) state.arrows.push({ x: state.hero.x, y: state.hero.y, target: animal.id });
  },
  bait({ world, state }, point) {
    if (!isDry(world, point)) return 'Bait needs open ground.';
    state.baits.push({ ...point, id: world.lure({ ...point, radius: 300, species: 'fox' }) });
  },
  ride({ world, state }, _, animal) {
    if (state.mount) {
      if (!isDry(world, state.hero)) return 'Ride to dry land first.';
      world.command(state.mount, null);
      state.mount = undefined;
    } else if (animal?.species !== 'moose') {
      return 'Only a moose will carry you.';
    } else if (distance(animal, state.hero) > 90) {
      return 'Get a little closer.';
    } else {
      state.mount = animal.id;
      achieve(state, 'ride');
    }
  },
};

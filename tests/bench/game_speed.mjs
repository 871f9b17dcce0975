// Usage: game_speed.mjs BUILD. Times what a game asks of the shipped module, as ratios within one run.
import { loadGamePack, makeMap } from '../app/web/support/game_pack.mjs';

const pack = await loadGamePack(process.argv[2]);
const rounds = 15;
const median = (/** @type {number[]} */ times) => times.sort((a, b) => a - b)[times.length >> 1];

/** @type {(work: () => unknown, times?: number) => number} In microseconds. */
function timeOf(work, times = 1) {
  const start = performance.now();
  for (let i = 0; i < times; i++) work();
  return ((performance.now() - start) * 1000) / times;
}

/** @type {(name: string, work: () => number, rival: () => number) => void} */
function compare(name, work, rival) {
  const samples = Array.from({ length: rounds }, () => [work(), rival()]);
  const [own, theirs] = [0, 1].map((side) => median(samples.map((sample) => sample[side])));
  console.log(`| ${name} | ${own.toFixed(0)} | ${theirs.toFixed(0)} | ${(own / theirs).toPrecision(2)} |`);
}

/** @param {number} side In tiles. A fence runs down column 50, and a river down the first four. */
function ranchOf(side) {
  const world = pack.createWorld({ map: makeMap(side, side, (column) => (column === 50 ? '#' : '.~'[Number(column < 4)])) });
  world.camera(700, 700);
  world.place('deer', 26);
  world.step(600);
  return world;
}

const [small, large] = [96, 2048].map(ranchOf);
const frameOf = (/** @type {typeof small} */ world) => () => {
  world.step();
  world.pixels();
};
const usualFrame = () => timeOf(frameOf(large), 20);
console.log('| Work | µs | Against, µs | Ratio |\n|---|--:|--:|--:|');
compare('A step on a map of 2,048, against one of 96', () => timeOf(() => large.step(), 200), () => timeOf(() => small.step(), 200));

let isShut = true;
large.lure({ x: 860, y: 700, radius: 400, portions: 1e6 });
function worstFrameAfterGate() {
  isShut = !isShut;
  const first = timeOf(() => {
    large.setTile(50, 44, { blocked: isShut });
    frameOf(large)();
  });
  return Math.max(first, ...Array.from({ length: 120 }, () => timeOf(frameOf(large))));
}
compare('The worst frame after a gate opens or shuts, against a usual one', worstFrameAfterGate, usualFrame);

large.setTile(50, 44, { blocked: true });
function hopelessJourney() {
  const deer = large.spawn('deer', { x: 400, y: 16000 });
  large.command(deer, { goTo: { x: 2000, y: 16000 } });
  const time = Math.max(...Array.from({ length: 120 }, () => timeOf(frameOf(large))));
  large.remove(deer);
  return time;
}
compare('The worst frame while a goTo searches in vain, against a usual one', hopelessJourney, usualFrame);

const crowded = pack.createWorld({ spawning: false });
for (const [species, count] of Object.entries({ deer: 26, starling: 170, minnow: 70, bat: 40, wolf: 3 })) crowded.place(species, count);
crowded.step(600);
const crowdedFrame = () => timeOf(() => crowded.pixels(), 50);
compare('Reading 309 animals, against drawing their frame', () => timeOf(() => crowded.animals(), 50), crowdedFrame);
compare('Their draw list, against the same', () => timeOf(() => crowded.drawList(), 50), crowdedFrame);

// Loads the pack, connects the parts, and runs the loop.
import { loadPack } from 'faunakit';
import { aimCamera, draw } from './draw.mjs';
import { newGame, openGate, tick, tools } from './game.mjs';
import { makeGuide } from './guide.mjs';
import { element, hints, say, showHud } from './hud.mjs';
import { watchInput } from './input.mjs';
import { gate, size } from './map.mjs';
import { loadGame, saveGame } from './saves.mjs';
import { playSound } from './sound.mjs';

addEventListener('error', ({ error }) => say(error?.message));
const pack = await loadPack(await (await fetch('pack.yaml')).text());
export let game = newGame(pack);

const canvas = /** @type {HTMLCanvasElement} */ (element('view'));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
const book = /** @type {HTMLDialogElement} */ (element('book'));
export const guide = makeGuide(pack, book);

/** Fills the window with whole device pixels. The view is even, so that the camera lies on a whole pixel too. */
function fitScreen() {
  const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  const scale = Math.max(Math.round(Math.sqrt(width * height) / 300), Math.ceil(width / size.width), Math.ceil(height / size.height));
  [canvas.width, canvas.height] = [width, height].map((length) => 2 * Math.ceil(length / scale / 2));
  canvas.style.width = `${(canvas.width * scale) / devicePixelRatio}px`;
  game.world.resize(canvas.width, canvas.height);
  aimCamera(game);
}
addEventListener('resize', fitScreen);
fitScreen();

let tool = 'look';
function takeTool(id = 'look') {
  element(tool).ariaPressed = 'false';
  element(id).ariaPressed = 'true';
  tool = id;
  say(hints[id]);
}
for (const id of Object.keys(tools)) element(id).onclick = () => takeTool(id);
takeTool();

const readStick = watchInput(canvas, (pixel) => {
  const { world, state } = game;
  const corner = aimCamera(game);
  const point = { x: corner.x + pixel.x, y: corner.y + pixel.y };
  if (!state.isGateOpen && Math.abs(point.x - gate.x) < 24 && Math.abs(point.y - gate.y + 5) < 12) return openGate(game);
  state.selected = world.pick(pixel.x, pixel.y, 8);  // a finger needs some slack
  say(tools[tool](game, point, state.selected ? world.animal(state.selected) : undefined) ?? hints[tool]);
});

element('guide').onclick = () => guide.open(game.state.selected ? game.world.animal(game.state.selected) : undefined);
element('save').onclick = () => {
  saveGame(game);
  say('Saved.');
};
element('load').onclick = () => {
  const loaded = loadGame(pack);
  game.world.dispose();
  game = loaded;
  fitScreen();
  say(['Loaded.', ...game.world.problems.map(({ message }) => message)].join(' '));
};

/** Plays one tick. With `?manual` in the address the loop does not, so that a test can. */
export function advance() {
  const events = tick(game, readStick());
  aimCamera(game);
  for (const event of events) playSound(event, game.state.hero);
  return events;
}

const isManual = new URLSearchParams(location.search).has('manual');
let ticksDone = 0;
requestAnimationFrame(function frame(milliseconds) {
  // Ticks come at 60 Hz whatever the screen's rate. After a long stall, the game does not try to catch up.
  const ticksDue = Math.round(milliseconds * 0.06);
  for (ticksDone = Math.max(ticksDone, ticksDue - 6); ticksDone < ticksDue; ticksDone++) if (!isManual && !book.open) advance();
  if (book.open) guide.draw(milliseconds / 1000);
  else draw(context, game);
  showHud(pack, game);
  requestAnimationFrame(frame);
});

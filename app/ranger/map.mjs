// The game's own land. The runtime gets it as tiles, and ground.mjs paints it from the same functions.

export const tileSize = 8;
export const size = { width: 720, height: 800 };
export const camp = { x: 330, y: 400 };
export const field = { left: 300, top: 484, right: 460, bottom: 596 };
export const gate = { x: 356, y: field.top, width: 40 };
export const tent = { x: 332, y: 380 };
export const hay = { x: 376, y: 540 };

/** A fixed number from 0 to 1 for each point. @type {(x: number, y: number) => number} */
export const noise = (x, y) => Math.abs(Math.sin(x * 12.99 + y * 78.23) * 43758.5) % 1;

/** How far a point is from the river's edge. It is negative in the water. @type {(x: number, y: number) => number} */
export const toRiver = (x, y) => Math.abs(y - 290 + 24 * Math.sin(x / 70) + 4 * Math.sin(x / 19)) - 30 - 3 * Math.sin(x / 27);

/** How far a point is from the woods that ring the meadow. @type {(x: number, y: number) => number} */
export const toWoods = (x, y) => 205 + 12 * Math.sin(x / 23) + 12 * Math.sin(y / 31) - Math.hypot(x - 410, y - 435);

/** @type {(x: number, y: number) => string} */
const terrainAt = (x, y) => (toRiver(x, y) < 0 ? 'water' : toRiver(x, y) < 14 ? 'marsh' : toWoods(x, y) < 0 ? 'forest' : 'grass');

const columns = size.width / tileSize;
const rows = size.height / tileSize;
const tiles = Array.from({ length: columns * rows }, (_, index) => {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return { column, row, x: (column + 0.5) * tileSize, y: (row + 0.5) * tileSize };
});

export const fence = tiles.filter(({ x, y }) => Math.min(x - field.left, field.right - x, y - field.top, field.bottom - y) === 0);
export const gateway = fence.filter(({ x, y }) => y === gate.y && Math.abs(x - gate.x) < gate.width / 2);
export const trees = tiles.filter(({ column, row, x, y }) =>
  row % 4 === 0 && column % 5 === (row / 2) % 5 && terrainAt(x, y) === 'forest' && noise(x, y) < 0.7);

const terrains = ['grass', 'forest', 'marsh', 'water'];
const obstacles = new Set([...fence, ...trees, ...tiles.filter(({ x, y }) => Math.abs(x - tent.x) < 12 && y === tent.y)]);

/** @type {import('faunakit').GameMap} */
export const map = {
  projection: 'top_down', width: columns, height: rows, tileSize, terrains,
  tiles: tiles.map(({ x, y }) => terrains.indexOf(terrainAt(x, y))),
  blocked: tiles.map((tile) => Number(obstacles.has(tile))),
};

// The frozen pack with a few more ways of moving, and maps to play it on.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const frozen = readFileSync(new URL('../../../fixtures/format_1.yaml', import.meta.url), 'utf8');

const kits = `kits:
  paddler:
    moves: [walk, swim, fly]
    shadow: {length: 8, width: 6}
    bones: {body: {at: [0, 0, 6]}, head: {parent: body, at: [4, 0, 4], look: face}}
    parts:
      trunk: {bone: body, points: [{radius: [5, 3, 3]}]}
      skull: {bone: head, capabilities: [mouth], points: [{radius: 2}]}
      leg: {shape: leg, points: [{at: [0, 1, -2], bone: body}, {at: [0, 1, 0]}]}
  barrel:
    shadow: {length: 30, width: 36}
    bones: {body: {at: [0, 0, 14]}}
    parts:
      trunk: {bone: body, points: [{radius: [14, 14, 8]}]}
      leg: {shape: leg, points: [{at: [0, 6, -4], bone: body}, {at: [0, 6, 0]}]}
`;
const species = `species:
  duck: {kit: paddler, mass_kg: 1}
  otter: {kit: paddler, mass_kg: 8, moves: [walk, swim]}
  mammoth: {kit: barrel, mass_kg: 900}
`;

export const exportText = frozen.replace(/^kits:\n/m, kits).replace(/^species:\n/m, species);

export async function loadGamePack(build, text = exportText) {
  const { loadPack } = await import(pathToFileURL(`${build}/web/faunakit.mjs`));
  return loadPack(text);
}

/** `letterAt(column, row)` gives `.` for grass, `~` for water, `f` for forest, `#` for a fence or `^` for a terrace. */
export function makeMap(width, height, letterAt, settings = {}) {
  const letters = Array.from({ length: width * height }, (_, index) => letterAt(index % width, Math.floor(index / width)));
  return {
    projection: 'top_down',
    width,
    height,
    tileSize: 16,
    terrains: ['grass', 'water', 'forest'],
    tiles: letters.map((letter) => Math.max('.~f'.indexOf(letter), 0)),
    blocked: letters.map((letter) => Number(letter === '#')),
    levels: letters.map((letter) => Number(letter === '^')),
    ...settings,
  };
}

/** The middle of a tile, as the manual gives it. */
export function middleOf(map, column, row) {
  const half = map.tileSize / 2;
  return map.projection === 'isometric' ? { x: (column - row) * half, y: (column + row + 1) * half } : { x: (2 * column + 1) * half, y: (2 * row + 1) * half };
}

export function tileOf(map, { x, y }) {
  const [across, down] = map.projection === 'isometric' ? [y + x, y - x] : [x, y];
  return { column: Math.floor(across / map.tileSize), row: Math.floor(down / map.tileSize) };
}

/** A function that gives numbers from 0 to 1, the same ones for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

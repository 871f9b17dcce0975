// A save is the world's bytes and the game's own state. It still opens after the pack has been patched.

/** @import { Game } from './game.mjs' */

const key = 'faunakit-ranger';

/** @type {(game: Game) => void} */
export function saveGame({ world, state }) {
  const bytes = btoa(Array.from(world.save(), (byte) => String.fromCharCode(byte)).join(''));
  localStorage.setItem(key, JSON.stringify({ bytes, state }));
}

/** Afterwards, `world.problems` names what no longer fitted. @type {(pack: import('faunakit').Pack) => Game} */
export function loadGame(pack) {
  const saved = localStorage.getItem(key);
  if (!saved) throw new Error('There is no save yet.');
  const { bytes, state } = JSON.parse(saved);
  return { world: pack.restoreWorld(Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))), state };
}

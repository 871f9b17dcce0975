// Downloads the site's export and the runtime, and checks that they are whole.
import { PlayerError } from './failure.mjs';
import { loadPack } from './faunakit.mjs';

const missingAdvice = 'Part of this world did not arrive. Check your connection, and try again.';
const damagedAdvice = 'This world arrived damaged. Try again, or ask whoever sent it to export it again.';

/** @returns {Promise<string>} */
async function fetchExport() {
  try {
    const response = await fetch('export.yaml', { cache: 'no-cache' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.text();
  } catch (error) {
    throw new PlayerError(missingAdvice, `Cannot load export.yaml. ${error}`);
  }
}

/**
 * @param {HTMLElement} player The element that the style sheet's last rule marks.
 * @throws {PlayerError} If the style sheet is missing or cut short.
 */
export function checkStyleSheet(player) {
  if (!getComputedStyle(player).getPropertyValue('--whole-sheet')) throw new PlayerError(missingAdvice, 'player.css is missing or cut short.');
}

/**
 * @returns {Promise<{ pack: import('../module/types.js').Pack, exported: string }>}
 * @throws {PlayerError}
 */
export async function downloadPack() {
  const exported = await fetchExport();
  // An export that is cut near its end may still load, without its last few rows.
  // The site's own has marks at both ends; one that `faunakit export` has put in its place has neither.
  const ending = exported.startsWith('---') ? /\n\.\.\.\r?\n$/ : /\n$/;
  if (!ending.test(exported)) throw new PlayerError(damagedAdvice, 'export.yaml is cut short.');

  const pack = await loadPack(exported).catch((error) => {
    const isBadContent = 'problems' in Object(error);
    throw new PlayerError(isBadContent ? damagedAdvice : missingAdvice, error);
  });
  if (pack.biomes.length === 0) throw new PlayerError(damagedAdvice, 'export.yaml has no biome to play.');
  return { pack, exported };
}

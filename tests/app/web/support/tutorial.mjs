// The code of the programmers' tutorial, as a reader would paste it together.
import { readFileSync } from 'node:fs';

/** All its blocks in one language, such as `js`, one after another. */
export function tutorialCode(language) {
  const tutorial = readFileSync(new URL('../../../../docs/game-tutorial.md', import.meta.url), 'utf8');
  const blocks = [...tutorial.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  return blocks.filter((block) => block[1] === language).map((block) => block[2]).join('\n');
}

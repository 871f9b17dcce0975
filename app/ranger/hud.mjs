// The text and icons over the game. Names come from the pack, so they are only ever set as text.
import * as art from './art.mjs';

export const element = (id = '') => /** @type {HTMLElement} */ (document.getElementById(id));

const hints = {
  look: 'Drag to walk. Tap an animal to see what it is doing.',
  gate: 'Tap the white gate to let the deer at the hay.',
  hunt: 'Take the bow, and shoot a deer twice.',
  wolf: 'Wolves live in the western woods. Dare you go near one?',
  tame: 'Drop some bait, and stand back for a fox.',
  ride: 'Take the horseshoe, and tap the moose.',
};

/** @type {Record<string, string>} */
const doings = {
  pause: 'standing', meander: 'wandering', regroup: 'joining its herd', cruise: 'cruising', graze: 'grazing', den: 'in its den',
  ambush: 'lying in wait', chase: 'giving chase', scavenge: 'after a carcass', bunch: 'on its guard', caught: 'caught',
  lured: 'after food', follow: 'following you', steered: 'carrying you', perform: 'calling',
};

for (const id of /** @type {const} */ (['look', 'bow', 'bait', 'ride', 'guide', 'save', 'load'])) {
  element(id).style.backgroundImage = `url(${art[id].toDataURL()})`;
}
element('hearts').style.backgroundImage = `url(${art.heart.toDataURL()})`;

/** @type {(id: string, text: string) => void} */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

let notice = { text: '', until: 0 };
/** Shows a line in place of the hint for a while. */
export const say = (text = '') => void (notice = { text, until: performance.now() + 4000 });

/** @type {(pack: import('faunakit').Pack, game: import('./game.mjs').Game) => void} */
export function showHud(pack, { world, state }) {
  const hint = Object.entries(hints).find(([deed]) => !state.deeds.includes(deed))?.[1] ?? '';
  setText('hint', performance.now() < notice.until ? notice.text : hint);
  element('hearts').style.setProperty('--count', String(state.hero.hearts));
  element('hearts').ariaLabel = `${state.hero.hearts} hearts`;
  document.body.classList.toggle('bitten', state.tick - state.bittenAt < 12);

  const animal = state.selected && world.animal(state.selected);
  element('card').hidden = !animal;
  if (!animal) return;
  setText('name', pack.species.find(({ id }) => id === animal.species)?.name ?? '');
  setText('doing', `is ${doings[animal.activity] ?? `${animal.activity}ing`}`);
  element('card').style.setProperty('--health', String(animal.health));
}

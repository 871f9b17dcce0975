// The text and icons over the game. Names come from the pack, so they are only ever set as text.
import * as art from './art.mjs';

export const element = (id = '') => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, string>} */
export const hints = {
  look: 'Drag to walk. Tap an animal, or the gate.', bow: 'Tap an animal to shoot. Wolves will come.',
  bait: 'Tap the ground, and wait for a fox.', ride: 'Tap the moose to get on, and again to get off.',
};

/** @type {Record<string, string>} */
const doings = {
  pause: 'standing', meander: 'wandering', regroup: 'joining its herd', cruise: 'cruising', graze: 'grazing', den: 'in its den',
  ambush: 'lying in wait', chase: 'giving chase', scavenge: 'scavenging', bunch: 'on its guard', caught: 'caught',
  lured: 'after food', follow: 'following you', steered: 'carrying you', perform: 'calling',
};

for (const id of /** @type {const} */ (['look', 'bow', 'bait', 'ride', 'guide', 'save', 'load', 'hearts'])) {
  element(id).style.backgroundImage = `url(${art[id].toDataURL()})`;
}

export const say = (text = '') => void (element('hint').textContent = text);

/** @type {(pack: import('faunakit').Pack, game: import('./game.mjs').Game) => void} */
export function showHud(pack, { world, state }) {
  element('hearts').style.setProperty('--count', String(state.hero.hearts));
  document.body.classList.toggle('bitten', state.tick - state.bittenAt < 12);
  const animal = state.selected && world.animal(state.selected);
  element('card').hidden = !animal;
  if (!animal) return;
  element('name').textContent = pack.species.find(({ id }) => id === animal.species)?.name ?? '';
  element('doing').textContent = `is ${doings[animal.activity] ?? `${animal.activity}ing`}`;
  element('card').style.setProperty('--health', String(animal.health));
}

// Says what an animal is doing.

/** @typedef {import('../module/types.js').Animal} Animal */

/** @type {Record<string, string | undefined>} By the runtime's names for activities. */
const phrases = {
  pause: 'Taking a look around',
  regroup: 'Catching up with the others',
  graze: 'Grazing',
  drink: 'Having a drink',
  rest: 'Resting',
  den: 'Resting at home',
  call: 'Calling out',
  land: 'Taking a break from flying',
  visit: 'Visiting a favourite spot',
  ambush: 'Lying in wait',
  stalk: 'Creeping up on its prey',
  chase: 'Giving chase',
  attack: 'Attacking',
  scavenge: 'Looking for scraps',
  eat: 'Having a meal',
  bunch: 'Huddling with the others',
  flee: 'Getting away',
  cornered: 'Cornered',
  flinch: 'Hurt',
  caught: 'Caught',
  follow: 'Tagging along',
};

/** @type {Record<string, string | undefined>} In place of those, while it is still on its way. */
const travellingPhrases = { graze: 'Looking for a bite to eat', drink: 'Going for a drink', den: 'Heading home', land: 'Coming in to land' };

/** @type {Record<string, string | undefined>} In place of those, when it acts on another animal, whose name follows. */
const phrasesWithTarget = { stalk: 'Creeping up on', chase: 'Chasing', attack: 'Attacking', follow: 'Following' };

/** For any other activity. */
const phrasesByMode = { walk: 'Wandering about', swim: 'Swimming along', fly: 'On the wing' };

/**
 * @param {Pick<Animal, 'activity' | 'clip' | 'mode' | 'moving'>} animal
 * @param {string} [targetName] The species of the animal that it acts on.
 * @returns {string}
 */
export function describeActivity({ activity, clip, mode, moving }, targetName) {
  if (clip === 'sleep') return 'Fast asleep';
  if (targetName && phrasesWithTarget[activity]) return `${phrasesWithTarget[activity]} the ${targetName.toLowerCase()}`;
  return (moving && travellingPhrases[activity]) || phrases[activity] || phrasesByMode[mode];
}

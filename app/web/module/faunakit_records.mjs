// Reads the structs of faunakit.h that the core fills for a game.
import { facings, playerId } from './faunakit_arguments.mjs';

/**
 * @typedef {object} Names
 * @property {string[]} species Ids, in the core's order.
 * @property {(pointer: number) => string} textAt
 */

/**
 * @template T
 * @typedef {object} RecordType
 * @property {number} size In bytes.
 * @property {(memory: DataView, at: number, names: Names) => T} read
 */

export const eventKinds = /** @type {const} */ (['spawned', 'killed', 'left', 'hurt', 'attacked', 'arrived', 'ate', 'activity', 'clip']);
const modes = /** @type {const} */ (['walk', 'fly', 'swim']);
const itemKinds = /** @type {const} */ (['animal', 'carcass', 'scenery', 'shadow']);

/**
 * @param {number} id
 * @returns {number | 'player' | undefined}
 */
function whoIs(id) {
  return id === playerId ? 'player' : id || undefined;
}

/** @type {RecordType<import('./types.js').Animal>} */
export const animalRecord = {
  size: 88,
  read: (memory, at, names) => ({
    id: memory.getUint32(at + 4, true),
    x: memory.getFloat64(at + 8, true),
    y: memory.getFloat64(at + 16, true),
    health: memory.getFloat64(at + 24, true),
    species: names.species[memory.getInt32(at + 32, true)],
    seed: memory.getUint32(at + 36, true),
    z: memory.getFloat32(at + 40, true),
    cycle: memory.getFloat32(at + 44, true),
    facing: facings[memory.getInt32(at + 48, true)],
    moving: memory.getInt32(at + 52, true) !== 0,
    mode: modes[memory.getInt32(at + 56, true)],
    target: whoIs(memory.getUint32(at + 60, true)),
    screenX: memory.getInt32(at + 64, true),
    screenY: memory.getInt32(at + 68, true),
    frame: memory.getInt32(at + 72, true),
    clip: names.textAt(memory.getUint32(at + 76, true)),
    activity: names.textAt(memory.getUint32(at + 80, true)),
  }),
};

/** @type {RecordType<import('./types.js').WorldEvent>} */
export const eventRecord = {
  size: 56,
  read(memory, at, names) {
    const kind = eventKinds[memory.getInt32(at + 4, true)];
    const event = {
      kind,
      species: names.species[memory.getInt32(at + 32, true)],
      id: memory.getUint32(at + 36, true),
      x: memory.getFloat64(at + 8, true),
      y: memory.getFloat64(at + 16, true),
    };
    const amount = memory.getFloat64(at + 24, true);
    const other = whoIs(memory.getUint32(at + 40, true));
    const name = names.textAt(memory.getUint32(at + 44, true));
    switch (kind) {
      case 'killed':
        return { ...event, killer: other === 'player' ? undefined : other, by: other };
      case 'hurt':
        return { ...event, by: other, amount };
      case 'attacked':
        return { ...event, target: other, amount };
      case 'arrived':
        return { ...event, target: other, reached: amount === 1 };
      case 'ate':
        return { ...event, target: other };
      case 'activity':
        return { ...event, target: other, activity: name };
      case 'clip':
        return { ...event, clip: names.textAt(memory.getUint32(at + 48, true)), name };
      default:
        return event;
    }
  },
};

/** @type {RecordType<import('./types.js').DrawItem>} */
export const drawItemRecord = {
  size: 32,
  read: (memory, at) => ({
    kind: itemKinds[memory.getInt32(at + 4, true)],
    depth: memory.getFloat64(at + 8, true),
    id: memory.getUint32(at + 16, true) || undefined,
    key: memory.getUint32(at + 20, true),
    x: memory.getInt32(at + 24, true),
    y: memory.getInt32(at + 28, true),
  }),
};

/** @type {RecordType<import('./types.js').AttachmentPoints>} */
export const attachmentPointsRecord = {
  size: 28,
  read(memory, at) {
    const [mouth, head, back] = [4, 12, 20].map((offset) => ({ x: memory.getInt32(at + offset, true), y: memory.getInt32(at + offset + 4, true) }));
    return { mouth, head, back };
  },
};

/** @type {RecordType<import('./types.js').Ground>} */
export const groundRecord = {
  size: 16,
  read: (memory, at, names) => ({
    terrain: names.textAt(memory.getUint32(at + 12, true)),
    z: memory.getInt32(at + 8, true),
    blocked: memory.getInt32(at + 4, true) !== 0,
  }),
};

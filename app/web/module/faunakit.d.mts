// Gives the types to a game that imports faunakit.mjs by its path.
export * from './types.js';

export type Season = 'spring' | 'summer' | 'autumn' | 'winter';
/** South is towards the viewer. */
export type Facing = 'e' | 'se' | 's' | 'sw' | 'w' | 'nw' | 'n' | 'ne';

export interface Problem {
  severity: 'error' | 'warning' | 'note';
  file: string;
  line: number;
  column: number;
  message: string;
}

export interface Entity {
  id: string;
  name: string;
}

export interface WorldOptions {
  /** The pack's first biome by default. Several are placed by climate, with the first round the origin. */
  biome?: string | string[];
  /** A whole number from 0 to 4294967295; 1 by default. */
  seed?: number;
  /** From 0 to 24; 12 by default. */
  hour?: number;
  /** Summer by default. */
  season?: Season;
  /** Whether the biome's table spawns animals; true by default. */
  spawning?: boolean;
}

/** A point shows in the frame at (160 + x - focus x, 90 + (y - focus y) / 2 - z). */
export interface Animal {
  /** No other animal of its world has it. */
  id: number;
  species: string;
  /** Of its specimen. */
  seed: number;
  /** Pixels to the right. */
  x: number;
  /** Pixels of ground towards the viewer. */
  y: number;
  /** Pixels up. */
  z: number;
  facing: Facing;
  moving: boolean;
  /** Its place in its gait, from 0 to 1. */
  cycle: number;
  /** The pixel of the frame on which its sprite's anchor is drawn. A walker's trails its position by a few, so that its feet hold. */
  screenX: number;
  screenY: number;
}

export interface WorldEvent {
  kind: 'spawned' | 'killed' | 'left';
  species: string;
  /** The animal's. */
  id: number;
  /** The id of the animal that killed it. */
  killer?: number;
  x: number;
  y: number;
}

export interface Sprite {
  width: number;
  height: number;
  /** The pixel that goes on the animal's `screenX` and `screenY`. */
  anchorX: number;
  anchorY: number;
  /** Equal pictures have equal keys, so a game can keep a texture for each. */
  key: number;
  /** RGBA rows. */
  pixels: Uint8ClampedArray;
}

export interface Clip {
  id: string;
  frames: number;
  /** For all its frames, which are equally long. */
  seconds: number;
  loops: boolean;
  /** Such as `footfall`, `strike` and `call`, in order of frame. */
  events: { name: string; frame: number }[];
}

export interface SpriteRequest {
  species: string;
  /** 1 by default. */
  seed?: number;
  /** `idle` by default. */
  clip?: string;
  /** `se` by default. */
  facing?: Animal['facing'];
  /** From 0. */
  frame?: number;
  /** From 0.1 to 4. The default is 1, as on a sheet. */
  scale?: number;
}

/** What `draw` needs of a canvas's 2D context. */
export interface Surface<Picture extends { data: Uint8ClampedArray }> {
  createImageData(width: number, height: number): Picture;
  putImageData(picture: Picture, x: number, y: number): void;
}

/** A bad call throws an Error and leaves the world as it was. */
export interface World {
  /** What no longer fitted when it was restored; empty for a new world. */
  readonly problems: Problem[];
  /** Adds animals on suitable ground near the focus. */
  place(species: string, count?: number): void;
  /** Advances by ticks of 1/60 s; one by default. */
  step(ticks?: number): void;
  /** Puts the 320 x 180 frame at the context's top left. */
  draw<Picture extends { data: Uint8ClampedArray }>(context: Surface<Picture>): void;
  /** A copy of the frame, as RGBA rows. */
  pixels(): Uint8ClampedArray;
  /** A fingerprint of the state and the frame; the command line's `scene` gives the same. */
  hash(): string;
  animals(): Animal[];
  /** Moves the player, and the frame with it. */
  focus(x: number, y: number): void;
  /** Loads this many chunks to each side of the player's, from 2 (the default) to 8. Caps grow with the area. */
  reach(chunks: number): void;
  /** Sets the clock; the season stays if none is given. Animals whose time has passed leave once they are out of sight. */
  time(hour: number, season?: Season): void;
  /** Moves populations on; a year has 360 days. Play does so too, by a day in the pack's `day_seconds`. */
  passDays(days?: number): void;
  /** The days that populations have run. */
  day(): number;
  /** A species' population in the player's region, in animals. */
  population(species: string): number;
  /** Spawning follows it, and neighbouring regions slowly make up the difference. */
  setPopulation(species: string, animals: number): void;
  /** What has happened since the last call, oldest first. At least the latest 4,096 are kept. */
  events(): WorldEvent[];
  /** An animal's present picture, for games that draw for themselves. */
  sprite(id: number): Sprite;
  /** The whole state, for `restoreWorld`. */
  save(): Uint8Array;
  dispose(): void;
}

export interface Pack {
  /** Warnings and notes. */
  readonly problems: Problem[];
  readonly species: Entity[];
  readonly biomes: Entity[];
  /** The id of the biome that it opens on. */
  readonly firstBiome: string;
  /** Every clip of a species: its stock clips, its kit's own, its gaits and its poses. */
  clips(species: string): Clip[];
  /** One frame of a clip, in the day's colours of the first biome. It needs no world. */
  sprite(request: SpriteRequest): Sprite;
  createWorld(options?: WorldOptions): World;
  /** With the export that it was saved with, the world goes on with the same hashes. With a later one it keeps what still fits. */
  restoreWorld(saved: Uint8Array): World;
  /** Its worlds stay usable. */
  dispose(): void;
}

export interface PackError extends Error {
  problems: Problem[];
}

export const frameWidth: 320;
export const frameHeight: 180;

/** Reads an export. Rejects with a PackError if its content is bad. It uses SIMD where there is any. */
export function loadPack(exported: string | Uint8Array, options?: { simd?: boolean }): Promise<Pack>;

export type Season = 'spring' | 'summer' | 'autumn' | 'winter';
/** South is towards the viewer. */
export type Facing = 'e' | 'se' | 's' | 'sw' | 'w' | 'nw' | 'n' | 'ne';

// A slice is never over shared memory, so `ImageData` and `Blob` accept these. TypeScript before 5.7 cannot say so directly.
export type Pixels = ReturnType<Uint8ClampedArray['slice']>;
export type Bytes = ReturnType<Uint8Array['slice']>;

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

/** A point of the ground, in pixels: x to the right, and y towards the viewer. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/**
 * A game's own tiles. Top-down, tile (column, row) covers x from `column * tileSize` and y from `row * tileSize`.
 * Isometric, its middle is at `x = (column - row) * tileSize / 2`, `y = (column + row + 1) * tileSize / 2`.
 */
export interface GameMap {
  projection: 'top_down' | 'isometric';
  /** In tiles, up to 2,048. */
  width: number;
  height: number;
  /** A tile's width, from 8 to 128 pixels. */
  tileSize: number;
  /** Ids from the pack's `terrains`, such as grass and water. */
  terrains: string[];
  /** Row by row, indices into `terrains`. */
  tiles: ArrayLike<number>;
  /** Not 0 where nothing may walk, swim or land. */
  blocked?: ArrayLike<number>;
  /** Terraces above the ground, from 0 to 4. Water ignores it. */
  levels?: ArrayLike<number>;
  /** Whether the ground's picture has fences on the blocked tiles; true by default. Turn it off to draw your own. */
  fences?: boolean;
}

/** How a map lies on the ground. */
export type MapShape = Pick<GameMap, 'projection' | 'width' | 'height' | 'tileSize'>;

export interface Ground {
  terrain: string;
  z: number;
  /** All beyond a map is blocked. */
  blocked: boolean;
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
  /** 320 x 180 by default, and up to 1920 x 1080 either way up. */
  view?: Size;
  /** The id of one of the pack's maps, or the game's own; generated land by default. On a map the camera starts at the middle, and there is no player. */
  map?: string | GameMap;
  /** Draws herds towards the view. By default it is on for generated land, and off on a map. */
  director?: boolean;
}

/** What an animal is doing. A later version may add more. */
export type Activity =
  | 'pause' | 'meander' | 'regroup' | 'cruise' | 'fly'
  | 'graze' | 'drink' | 'rest' | 'den' | 'call' | 'land' | 'visit'
  | 'ambush' | 'stalk' | 'chase' | 'attack' | 'scavenge' | 'eat'
  | 'bunch' | 'flee' | 'cornered' | 'flinch' | 'caught'
  | 'lured' | 'follow' | 'travel' | 'steered' | 'perform' | 'wait'
  | (string & {});

/** A point shows at (width / 2 + x - camera x, height / 2 + (y - camera y) / 2 - z). On a top-down map, y is not halved. */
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
  activity: Activity;
  /** The clip that it shows, and the frame of that. */
  clip: string;
  frame: number;
  /** From 1 down to 0. */
  health: number;
  mode: 'walk' | 'swim' | 'fly';
  /** The id of the animal, carcass or lure that it hunts, attacks, follows or eats. */
  target?: number | 'player';
}

/** The pixels of the frame at which things go on an animal's present picture. */
export interface AttachmentPoints {
  mouth: { x: number; y: number };
  head: { x: number; y: number };
  /** Where a rider or a load sits. */
  back: { x: number; y: number };
}

/** An animal that has done as it was told waits for the next command. */
export type Command =
  | { goTo: Point }
  | { follow: number | 'player' }
  | { attack: number | 'player' }
  /** A direction. Its length picks one of three speeds: a stroll up to 0.4, a trot up to 0.75, and then a sprint. It stops at 0. */
  | { steer: Point }
  /** A clip's id. One that loops, as gaits and poses do, is played until the next command. */
  | { play: string };

export type EventKind = 'spawned' | 'killed' | 'left' | 'hurt' | 'attacked' | 'arrived' | 'ate' | 'activity' | 'clip';

export interface WorldEvent {
  kind: EventKind;
  species: string;
  /** The animal's. For `attacked` that is the attacker, and for `hurt` and `killed` the victim. */
  id: number;
  /** The id of the animal that killed it. */
  killer?: number;
  x: number;
  y: number;
  /** For `hurt` and `killed`: who did it. */
  by?: number | 'player';
  /** For `attacked`, `arrived`, `ate` and `activity`: the animal, carcass or lure that it acted on. */
  target?: number | 'player';
  /** For `hurt`, the health that it lost. For `attacked`, its bite. */
  amount?: number;
  /** For `arrived`: false if it cannot get there. */
  reached?: boolean;
  /** For `activity`: the new one. */
  activity?: Activity;
  /** For `clip`: the clip, and the name of its event, such as `footfall`, `strike` or `call`. */
  clip?: string;
  name?: string;
}

/** What each kind of event is sure to have, so that testing its `kind` narrows its type. */
export type EventDetails =
  | { kind: 'spawned' | 'killed' | 'left' }
  | { kind: 'hurt'; amount: number }
  | { kind: 'attacked'; target: number | 'player'; amount: number }
  | { kind: 'arrived'; reached: boolean }
  | { kind: 'ate'; target: number }
  | { kind: 'activity'; activity: Activity }
  | { kind: 'clip'; clip: string; name: string };

export interface DrawItem {
  kind: 'animal' | 'carcass' | 'scenery' | 'shadow';
  /** Of the animal or the carcass, for its shadow too. */
  id?: number;
  /** For `picture`. Equal pictures have equal keys. */
  key: number;
  /** The pixel of the frame on which the picture's anchor goes. */
  x: number;
  y: number;
  /** For whatever stands on the ground, its y. Shadows have far less, and fliers far more. */
  depth: number;
}

/** Both are true by default. What is left out is transparent. */
export interface Layers {
  ground?: boolean;
  /** All that is in the draw list. */
  sprites?: boolean;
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
  pixels: Pixels;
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
  /** Adds animals on suitable ground near a point, or else near the camera. */
  place(species: string, count?: number, near?: Point): void;
  /** Advances by ticks of 1/60 s; one by default. */
  step(ticks?: number): void;
  /** Puts the frame at the context's top left. */
  draw<Picture extends { data: Uint8ClampedArray }>(context: Surface<Picture>, layers?: Layers): void;
  /** A copy of the frame, as RGBA rows. */
  pixels(layers?: Layers): Pixels;
  /** What is in view, from back to front. Its pictures, drawn in order over the ground, give exactly the pixels of `draw`. */
  drawList(): DrawItem[];
  /** For a key of the latest draw list. */
  picture(key: number): Sprite;
  /** A fingerprint of the state and the frame; the command line's `scene` gives the same. */
  hash(): string;
  animals(): Animal[];
  /** Undefined if it has died or left. */
  animal(id: number | undefined): Animal | undefined;
  /** Each call paints a sprite, so ask only about a few animals in a frame. */
  attachmentPoints(id: number): AttachmentPoints;
  /** Nearest first. */
  animalsNear(x: number, y: number, radius: number): Animal[];
  /** The id of the front animal at a pixel of the frame, or else of the nearest within `slack` pixels (0 by default). */
  pick(screenX: number, screenY: number, slack?: number): number | undefined;
  /** Moves the player, and the camera with it. */
  focus(x: number, y: number): void;
  /** Moves the middle of the view. */
  camera(x: number, y: number): void;
  /** Moves the player, whom animals flee, follow or hunt. */
  player(position: Point | null): void;
  resize(width: number, height: number): void;
  view(): Size;
  groundAt(x: number, y: number): Ground;
  /** Changes a tile of the map. An animal that can no longer be there steps aside. */
  setTile(column: number, row: number, changes: { terrain?: string; level?: number; blocked?: boolean | number }): void;
  /**
   * Adds one animal for good, and gives its id. It starts there, or beside any walker or trunk that is in the way.
   * `seed` picks its look. It throws if its body can neither stand nor swim there.
   */
  spawn(species: string, where: Point & { seed?: number }): number;
  /** Takes away an animal, a carcass or a lure. */
  remove(id: number): void;
  /** Takes `amount` off an animal's health. By default the blow comes from the player. */
  hurt(id: number, amount: number, from?: Point): void;
  /** Makes the animals within the radius run away, unless they are under command. */
  scare(area: Point & { radius: number }): void;
  /** Puts down food, and gives its id. By default it draws every species, and has one portion. */
  lure(bait: Point & { radius: number; species?: string | string[]; portions?: number }): number;
  /** Takes an animal out of its herd, and keeps it for good. Null gives it back its own will. */
  command(id: number, command: Command | null): void;
  /** From now on, `events` gives these kinds besides `spawned`, `killed` and `left`. The list replaces the last one. */
  listen(kinds: EventKind[]): void;
  /** Loads this many chunks, of 120 x 180 px, to each side of the player's, from 2 (the default) to 8. Caps grow with the area. A large view keeps as many as it needs. */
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
  events(): (WorldEvent & EventDetails)[];
  /** An animal's present picture, for games that draw for themselves. */
  sprite(id: number): Sprite;
  /** The whole state, for `restoreWorld`. */
  save(): Bytes;
  dispose(): void;
}

export interface Pack {
  /** Warnings and notes. */
  readonly problems: Problem[];
  /** The pack's own name. It is empty if it has none. */
  readonly name: string;
  readonly species: Entity[];
  readonly biomes: Entity[];
  readonly maps: Entity[];
  /** The standard terrains, and then the pack's own. */
  readonly terrains: Entity[];
  /** The id of the biome that it opens on. */
  readonly firstBiome: string;
  /** The projection and size of one of `maps`, by its id. */
  mapShape(map: string): MapShape;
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

export interface LoadOptions {
  /** By default it uses SIMD where there is any. */
  simd?: boolean;
  /** The address or the bytes of one of the package's two .wasm files, in place of the one that it would choose. */
  wasm?: URL | string | Uint8Array;
}

/** Reads an export. Rejects with a PackError if its content is bad. */
export function loadPack(exported: string | Uint8Array, options?: LoadOptions): Promise<Pack>;

/** A whole number from 0 to 2⁶⁴ − 1. Past 2⁵³, give it as a `bigint` or a string. */
export type Seed = number | bigint | string;

/** Names one unit for good. The first units' ids count from 0, in army order. */
export type UnitId = number;

export type Point = readonly [x: number, y: number];
export type Rect = readonly [x0: number, y0: number, x1: number, y1: number];

export interface SimulationOptions {
  /** Replaces the scenario's seed. */
  seed?: Seed;
  /** The files that the scenario names, such as sprites, by those names. */
  files?: Readonly<Record<string, Uint8Array>>;
}

/** What `leveret run --json` prints. */
export interface Result {
  /** From 2⁵³, where a number would round it, this holds its digits as a string. Either can be given as a {@link Seed}. */
  seed: number;
  ticks: number;
  hash: string;
  decided: boolean;
  winner: string | null;
  winners: string[];
  factions: { name: string; alive: number; dead: number; fled: number }[];
  shots: { fired: number; refused: number };
  trees: { alive: number; stumps: number };
  rules_version: number;
  /** If the battle has run on since it was decided, this is how it stood at the deciding tick. */
  verdict?: Result;
}

export interface Faction {
  readonly name: string;
  /** As in `#56b4ff`. */
  readonly colour: string;
}

export interface Kind {
  readonly name: string;
  readonly radius: number;
  /** Rounded up. */
  readonly hp: number;
  /** What its shield takes when it is full, or 0. */
  readonly shield: number;
  readonly flying: boolean;
  /** Its own name is among these only if a key of the scenario names it. */
  readonly tags: readonly string[];
  readonly game: GameValues;
}

/** A scenario's `[game]` table, or a kind's. A dot parts a table or a list from what is in it, as in `cost.gold`. */
export type GameValues = Readonly<Record<string, number | boolean | string>>;

/** What did the harm of a hit. Later releases may add causes. */
export type Cause = "melee" | "charge" | "shot" | "blast" | "poison" | "command" | "drain";

/** What a unit can be doing, in the order of the numbers in {@link UnitArrays.states}. */
export const STATES = ["standing", "walking", "striking", "charging", "unconscious", "dead"] as const;

export interface Unit {
  id: UnitId;
  faction: string;
  kind: string;
  army: string | null;
  x: number;
  y: number;
  /** Degrees, clockwise from +x. */
  facing: number;
  /** Its health, rounded up. */
  hp: number;
  /** Its health, with any fraction. */
  health: number;
  /** What its shield can still take. */
  shield: number;
  /** Its order. */
  wants: string;
  doing: (typeof STATES)[number];
  /** The health that it lost in the last tick. */
  damage: number;
  target: UnitId | null;
  /** What it has left of each, or 0 if its kind has none. */
  morale: number;
  stamina: number;
  mana: number;
  routing: boolean;
  poisoned: boolean;
}

/** Later releases may add types of event. */
export type BattleEvent =
  | { type: "spawned" | "removed" | "fired" | "routed" | "rallied" | "fled"; unit: UnitId }
  | { type: "cast"; unit: UnitId; skill: number; target: UnitId | null }
  | { type: "hit"; unit: UnitId; by: UnitId | null; damage: number; amount: number; cause: Cause }
  | { type: "blocked"; unit: UnitId; by: UnitId }
  | { type: "died"; unit: UnitId; killer: UnitId | null; faction: string; kind: string; x: number; y: number }
  | { type: "wallFell"; obstacle: number; x: number; y: number }
  | { type: "treeFelled"; x: number; y: number; by: UnitId | null }
  | { type: "signalled"; player: string | null; numbers: [number, number, number, number] }
  | ({ type: "refused"; reason: string } & Partial<RefusedCommand>);

/** A command that was accepted, and then could not be carried out when its tick came. */
export interface RefusedCommand {
  reason: string;
  /** The tick that the command was for. */
  tick: number;
  /** The line of the scenario that gives it, if there is one. */
  line: number | null;
  /** The faction that gave it, if a player did. */
  player: string | null;
  /** All of that as a sentence. */
  message: string;
}

/** Takes the events of one tick, and the number of ticks that were then complete. */
export type EventsListener = (events: BattleEvent[], tick: number) => void;

/** The keys of a scenario's `[[orders]]` table. With no `time` or `tick`, it is for the next tick. */
export interface Command {
  time?: number;
  tick?: number;
  player?: string;
  army?: string;
  faction?: string;
  within?: Rect;
  unit?: UnitId;
  order?: string;
  target?: string;
  enemy?: UnitId;
  at?: Point;
  angle?: number;
  columns?: number;
  spacing?: number;
  [key: string]: unknown;
}

/** Copies, which stay valid whatever the battle does next. Positions are x, y, x, y, … */
export interface ShotArrays {
  count: number;
  positions: Float32Array;
  /** A tick ago, to draw frames between the two. */
  previousPositions: Float32Array;
  /** Indexes into {@link Simulation.factions}. */
  factions: Uint8Array;
  /** Indexes into {@link Simulation.kinds}. */
  kinds: Uint8Array;
}

export interface UnitArrays extends ShotArrays {
  ids: Float64Array;
  /** Radians, clockwise from +x. */
  facings: Float32Array;
  /** Indexes into {@link STATES}. */
  states: Uint8Array;
  hp: Uint16Array;
}

export interface TreeArrays {
  count: number;
  positions: Float32Array;
  radii: Float32Array;
  species: Uint8Array;
  /** 0 for a stump. */
  hp: Uint16Array;
}

/** The place in the middle of a picture, and its pixels for each map unit. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

/** An error in a scenario's text has its place, counting from 1. */
export interface ScenarioError extends Error {
  line?: number;
  column?: number;
}

/** A save or a recording, with a name for its file. */
export interface BattleFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** How an element stands with the server that it watches. */
export interface Link {
  /** After `lost`, it tries again by itself. */
  state: "connecting" | "live" | "lost";
  seat: "spectator" | "player" | "host";
  /** The faction that a player commands. */
  faction: string | null;
  factions: string[];
  /** Null while the battle is undecided. */
  winners: string[] | null;
  /** How the battle stood at the tick that decided it. `alive` is empty for a player in fog. */
  verdict?: { ticks: number; hash: string; alive: number[] };
}

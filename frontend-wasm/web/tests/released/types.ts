// The package's types as they were released. This file compiles only while users' code does.

import type * as Element from "../../../dist/types/leveret-element.js";
import type * as Now from "../../../dist/types/leveret.js";

type Same<A, B> = [A, B] extends [B, A] ? true : false;

/** A function may take more, and give something narrower. Any other member keeps its type. */
type MemberKept<Current, Released> = [Released] extends [(...args: infer Args) => unknown]
  ? [Current] extends [Released & ((...args: infer CurrentArgs) => unknown)]
    ? Args extends CurrentArgs ? true : false
    : false
  : Same<Current, Released>;

/** The names of the released members that have gone or changed. */
type Broken<Current, Released> = {
  [Key in keyof Released]-?: Key extends keyof Current ? (MemberKept<Current[Key], Released[Key]> extends true ? never : Key) : Key;
}[keyof Released];

/** The compiler's error names each broken member. */
type None<Names extends never> = Names;
type Holds<Claim extends true> = Claim;

type Bytes = Uint8Array<ArrayBuffer>;
type Factions = string | readonly string[];
type Event<Type> = Now.BattleEvent extends infer Each ? (Each extends { type: infer Types } ? (Type extends Types ? Each : never) : never) : never;

export type Module = [
  None<Broken<typeof Now, {
    default: (source?: Now.ModuleSource) => Promise<void>;
    init: (source?: Now.ModuleSource) => Promise<void>;
  }>>,
  Holds<string | URL | Response | BufferSource | WebAssembly.Module extends Now.ModuleSource ? true : false>,
  Holds<typeof Now.STATES extends readonly ["standing", "walking", "striking", "charging", "unconscious", "dead", ...string[]] ? true : false>,
  Holds<Same<Now.Seed, number | bigint | string>>,
  Holds<Same<Now.GameValues, Readonly<Record<string, number | boolean | string>>>>,
  Holds<Same<Now.EventsListener, (events: Now.BattleEvent[], tick: number) => void>>,
  Holds<Same<Now.UnitId, number>>,
  Holds<Same<Now.Point, readonly [number, number]>>,
  Holds<Same<Now.Rect, readonly [number, number, number, number]>>,
];

export type Inputs = [
  Holds<Record<never, never> extends Now.SimulationOptions & Now.Command ? true : false>,
  None<Broken<Now.SimulationOptions, { seed?: Now.Seed; files?: Readonly<Record<string, Uint8Array>> }>>,
  None<Broken<Now.Command, {
    time?: number; tick?: number; player?: string; army?: string; faction?: string; within?: Now.Rect; unit?: number;
    order?: string; target?: string; enemy?: number; at?: Now.Point; angle?: number; columns?: number; spacing?: number;
    anyOtherKey?: unknown;
  }>>,
  Holds<Same<Now.Camera, { x: number; y: number; zoom: number }>>,
];

interface ShotArrays { count: number; positions: Float32Array; previousPositions: Float32Array; factions: Uint8Array; kinds: Uint8Array }

export type Outputs = [
  None<Broken<Now.Result, { seed: number; ticks: number; hash: string; decided: boolean; winner: string | null; winners: string[] }>>,
  None<Broken<Now.Result, { rules_version: number; verdict?: Now.Result }>>,
  None<Broken<Now.Result["factions"][number], { name: string; alive: number; dead: number; fled: number }>>,
  None<Broken<Now.Result["shots"], { fired: number; refused: number }>>,
  None<Broken<Now.Result["trees"], { alive: number; stumps: number }>>,
  None<Broken<Now.Faction, { name: string; colour: string }>>,
  None<Broken<Now.Kind, { name: string; radius: number; hp: number; shield: number; flying: boolean; tags: readonly string[]; game: Now.GameValues }>>,
  None<Broken<Now.RefusedCommand, { reason: string; tick: number; line: number | null; player: string | null; message: string }>>,
  None<Broken<Now.Unit, {
    id: number; faction: string; kind: string; army: string | null; x: number; y: number; facing: number; hp: number;
    wants: string; doing: (typeof Now.STATES)[number]; damage: number; target: number | null;
    morale: number; stamina: number; mana: number; routing: boolean; poisoned: boolean; health: number; shield: number;
  }>>,
  None<Broken<Now.ShotArrays, ShotArrays>>,
  None<Broken<Now.UnitArrays, ShotArrays & { ids: Float64Array; facings: Float32Array; states: Uint8Array; hp: Uint16Array }>>,
  None<Broken<Now.TreeArrays, { count: number; positions: Float32Array; radii: Float32Array; species: Uint8Array; hp: Uint16Array }>>,
  None<Broken<Now.ScenarioError, { message: string; line?: number; column?: number }>>,
  None<Broken<Now.BattleFile, { name: string; bytes: Bytes }>>,
  None<Broken<Now.Link, {
    state: "connecting" | "live" | "lost"; seat: "spectator" | "player" | "host";
    faction: string | null; factions: string[]; winners: string[] | null;
  }>>,
  None<Broken<NonNullable<Now.Link["verdict"]>, { ticks: number; hash: string; alive: number[] }>>,
];

export type Events = [
  None<Exclude<"spawned" | "removed" | "fired" | "routed" | "rallied" | "fled", Now.BattleEvent["type"]>>,
  None<Broken<Event<"spawned" | "removed" | "fired" | "routed" | "rallied" | "fled">, { unit: number }>>,
  None<Broken<Event<"cast">, { unit: number; skill: number; target: number | null }>>,
  None<Broken<Event<"hit">, { unit: number; by: number | null; damage: number; amount: number; cause: Now.Cause }>>,
  None<Broken<Event<"blocked">, { unit: number; by: number }>>,
  None<Broken<Event<"wallFell">, { obstacle: number; x: number; y: number }>>,
  None<Broken<Event<"died">, { unit: number; killer: number | null; faction: string; kind: string; x: number; y: number }>>,
  None<Broken<Event<"treeFelled">, { x: number; y: number; by: number | null }>>,
  None<Broken<Event<"signalled">, { player: string | null; numbers: [number, number, number, number] }>>,
  None<Broken<Event<"refused">, { reason: string; tick?: number; line?: number | null; player?: string | null; message?: string }>>,
  None<Exclude<"melee" | "charge" | "shot" | "blast" | "poison" | "command" | "drain", Now.Cause>>,
];

export type Simulation = [
  Holds<[scenario?: string | Uint8Array | ArrayBuffer, options?: Now.SimulationOptions] extends ConstructorParameters<typeof Now.Simulation> ? true : false>,
  None<Broken<typeof Now.Simulation, { scenarios: () => { name: string; summary: string; text: string }[] }>>,
  None<Broken<Now.Simulation["map"], { width: number; height: number }>>,
  None<Broken<Now.Simulation, {
    name: string;
    seed: bigint;
    ticksPerSecond: number;
    factions: readonly Now.Faction[];
    kinds: readonly Now.Kind[];
    tick: number;
    decided: boolean;
    text: string;
    droppedEvents: number;
    isRecording: boolean;
    timeline: { first: number; last: number } | undefined;
    warnings: string[];
    fingerprint: string;
    game: Now.GameValues;
    refusals: Now.RefusedCommand[];
    onEvents: (listener: Now.EventsListener) => () => void;
    step: (ticks?: number) => void;
    run: (maxTicks?: number) => Now.Result;
    hash: () => string;
    result: () => Now.Result;
    alive: () => number[];
    command: (command: Now.Command) => void;
    events: () => Now.BattleEvent[];
    unit: (id: number) => Now.Unit | undefined;
    unitsIn: (rect: Now.Rect, factions?: Factions) => Now.Unit[];
    unitsNear: (x: number, y: number, radius: number, factions?: Factions) => Now.Unit[];
    nearest: (x: number, y: number, factions?: Factions) => Now.Unit | undefined;
    units: () => Now.UnitArrays;
    shots: () => Now.ShotArrays;
    trees: () => Now.TreeArrays;
    picture: (width: number, height: number, camera?: Now.Camera) => Uint8ClampedArray<ArrayBuffer>;
    save: () => Bytes;
    load: (file: Uint8Array | ArrayBuffer) => void;
    startRecording: () => void;
    stopRecording: () => Bytes;
    seek: (tick: number) => void;
    free: () => void;
  }>>,
];

export type BattleElement = [
  Holds<Same<HTMLElementTagNameMap["leveret-battle"], Element.LeveretBattle>>,
  Holds<Element.LeveretBattle extends HTMLElement ? true : false>,
  None<Broken<Element.LeveretBattle, {
    scenario: string;
    seed: string | null;
    connect: string | null;
    link: Now.Link | undefined;
    simulation: Now.Simulation | undefined;
    paused: boolean;
    selected: number[];
    camera: Now.Camera;
    files: Readonly<Record<string, Uint8Array>>;
    published: number[];
    notice: string;
    command: (command: Now.Command) => void;
    play: () => void;
    pause: () => void;
    restart: () => void;
  }>>,
  None<Broken<Element.BattleEventMap["tick"], { tick: number; alive: number[]; seen: number[] }>>,
  None<Broken<Element.BattleEventMap, {
    ready: Now.Simulation; decided: Now.Result; select: number[]; file: Now.BattleFile; link: Now.Link; error: Now.ScenarioError;
    refused: Now.RefusedCommand; published: number[]; notice: string;
  }>>,
];

/** Setters and generic methods can be checked only by using them. */
export function use(element: Element.LeveretBattle, seed: Now.Seed | null, address: string | null): () => void {
  element.scenario = "skirmish";
  element.seed = seed;
  element.connect = address;
  element.files = {};
  element.camera = { x: 0, y: 0, zoom: 1 };
  return element.on("decided", (result) => result.winners.join());
}

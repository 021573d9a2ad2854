import { Draft, type Engine } from "../generated/engine.js";
import { finite, tomlOf, unitId, whole } from "./arguments.js";
import { Builder } from "./builder.js";
import { memory } from "./module.js";
import { FileStore } from "./file-store.js";
import { clipped, defaultScenario, open } from "./source.js";
import type { BattleEvent, BattleFile, Camera, Command, EventsListener, Faction, GameValues, Kind, Rect, RefusedCommand, Result } from "./types.js";
import type { ShotArrays, SimulationOptions, TreeArrays, Unit, UnitArrays, UnitId } from "./types.js";

/** The engine gives a `game` table as pairs of a key and a value's text. */
type GameText = { game: { key: string; text: string }[] };
type Facts = Pick<Simulation, "name" | "ticksPerSecond" | "map" | "factions"> &
  GameText & { seed: string; kinds: (Omit<Kind, "game"> & GameText)[] };

/** An element shows this engine, so it must be told of each change. @internal */
export class SharedEngine {
  constructor(
    readonly engine: Engine,
    readonly changed: () => void,
    readonly loaded: () => void,
  ) {}
}

/** One battle. It needs no DOM. */
export class Simulation {
  readonly name!: string;
  readonly seed!: bigint;
  readonly ticksPerSecond!: number;
  readonly map!: { readonly width: number; readonly height: number };
  readonly factions!: readonly Faction[];
  readonly kinds!: readonly Kind[];
  /** The scenario's `[game]` table. */
  readonly game!: GameValues;
  #handle: Engine | undefined;
  #shared: SharedEngine | undefined;
  readonly #files = new FileStore();
  readonly #listeners = new Set<EventsListener>();

  /** The built-in scenarios, with the default first. */
  static scenarios(): { name: string; summary: string; text: string }[] {
    memory();
    return Builder.collect((out) => Draft.catalogue(out));
  }

  /** @param scenario A built-in scenario's name, a scenario's text, or the bytes of a scenario, a save or a recording. */
  constructor(scenario: string | Uint8Array | ArrayBuffer = defaultScenario(), options: SimulationOptions = {}) {
    const shared = (scenario as unknown) instanceof SharedEngine ? (scenario as unknown as SharedEngine) : undefined;
    this.#handle = shared?.engine ?? open(scenario, options);
    this.#shared = shared;
    this.#readFacts();
  }

  #readFacts(): void {
    const facts = Builder.collect<Facts>((out) => this.#engine.facts(out))[0] as Facts;
    const kinds = facts.kinds.map((kind) => ({ ...kind, game: gameValues(kind) }));
    Object.assign(this, facts, { seed: BigInt(facts.seed), kinds, game: gameValues(facts) });
  }

  get #engine(): Engine {
    if (!this.#handle) throw new Error("this simulation has been freed");
    return this.#handle;
  }

  /** How many ticks are complete. */
  get tick(): number {
    return this.#engine.tick();
  }

  get decided(): boolean {
    return this.#engine.is_decided();
  }

  /** The scenario's text. */
  get text(): string {
    return this.#engine.text();
  }

  /** Runs exactly this many ticks, decided or not. A recording stops at its end, and throws if a hash is not as recorded. */
  step(ticks = 1): void {
    this.#advance(whole("ticks", ticks), false);
  }

  /** Runs until the battle is decided, or for `maxTicks` more. */
  run(maxTicks = 100_000): Result {
    this.#advance(whole("maxTicks", maxTicks), true);
    return this.result();
  }

  #advance(ticks: number, untilDecided: boolean): void {
    const engine = this.#engine;
    let left = ticks;
    // A listener may stop listening, or free the battle.
    for (; left > 0 && this.#listeners.size > 0 && !this.isFreed; left--) {
      const before = this.tick;
      engine.step(1, untilDecided);
      if (this.tick === before) break;
      this.tellOfTick();
    }
    this.#handle?.step(left, untilDecided);
    this.#shared?.changed();
  }

  /** Gives the last tick's events to every listener, even if one throws. The first error is thrown afterwards. @internal */
  tellOfTick(): void {
    if (this.#listeners.size === 0) return;
    const events = this.events();
    const tick = this.tick;
    const errors: unknown[] = [];
    for (const listener of [...this.#listeners]) {
      try {
        listener(events, tick);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }

  /** Sixteen hexadecimal digits, the same on every platform. */
  hash(): string {
    return this.result().hash;
  }

  result(): Result {
    return Builder.collect((out) => this.#engine.report(out))[0] as Result;
  }

  /** The living of each faction. It is cheap enough for every frame. */
  alive(): number[] {
    return Builder.collect((out) => this.#engine.alive(out, false));
  }

  /** Queues a command, such as `{ army: "vanguard", order: "line_up", at: [300, 200] }`. */
  command(command: Command): void {
    this.#engine.command(tomlOf(command), false);
  }

  /** What happened in the last tick. */
  events(): BattleEvent[] {
    return Builder.collect((out) => this.#engine.events(out));
  }

  /**
   * Calls `listener` with the events of every tick from now on, however many ticks a step or a frame runs.
   * It is called between ticks, so a command that it gives is for the next one. Call the result to stop.
   */
  onEvents(listener: EventsListener): () => void {
    if (typeof listener !== "function") throw new TypeError("a listener must be a function");
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The last thousand commands that were refused when their tick came, oldest first. */
  get refusals(): RefusedCommand[] {
    return Builder.collect((out) => this.#engine.refusals(out));
  }

  /** How many of the last tick's events did not fit in the scenario's `limits.events`. */
  get droppedEvents(): number {
    return this.#engine.dropped_events();
  }

  /** The unit with this id, unless it is dead or gone. */
  unit(id: UnitId): Unit | undefined {
    return Builder.collect<Unit>((out) => this.#engine.unit(out, unitId("id", id)))[0];
  }

  /** The units whose centres lie in a rectangle: of all factions, or of those named. */
  unitsIn(rect: Rect, factions?: string | readonly string[]): Unit[] {
    const corner = (index: number): number => finite(`rect[${index}]`, (rect as Rect | undefined)?.[index]);
    return Builder.collect<Unit>((out) => this.#engine.in_rect(out, corner(0), corner(1), corner(2), corner(3), this.#mask(factions)));
  }

  unitsNear(x: number, y: number, radius: number, factions?: string | readonly string[]): Unit[] {
    return Builder.collect<Unit>((out) => this.#engine.in_circle(out, finite("x", x), finite("y", y), finite("radius", radius), this.#mask(factions)));
  }

  nearest(x: number, y: number, factions?: string | readonly string[]): Unit | undefined {
    return Builder.collect<Unit>((out) => this.#engine.nearest(out, finite("x", x), finite("y", y), this.#mask(factions)))[0];
  }

  /** Every living unit, as typed arrays. */
  units(): UnitArrays {
    const count = this.#engine.unit_count();
    const units = { ...bodies(count), ids: new Float64Array(count), facings: new Float32Array(count), states: new Uint8Array(count), hp: new Uint16Array(count) };
    this.#engine.fill_units(units.positions, units.previousPositions, units.factions, units.kinds, units.ids, units.facings, units.states, units.hp);
    return units;
  }

  shots(): ShotArrays {
    const shots = bodies(this.#engine.shot_count());
    this.#engine.fill_shots(shots.positions, shots.previousPositions, shots.factions, shots.kinds);
    return shots;
  }

  trees(): TreeArrays {
    const count = this.#engine.tree_count();
    const trees = { count, positions: new Float32Array(2 * count), radii: new Float32Array(count), species: new Uint8Array(count), hp: new Uint16Array(count) };
    this.#engine.fill_trees(trees.positions, trees.radii, trees.species, trees.hp);
    return trees;
  }

  /** Red, green, blue and alpha, for an `ImageData`. With no camera, it shows the whole map. */
  picture(width: number, height: number, camera?: Camera): Uint8ClampedArray<ArrayBuffer> {
    const view = Float64Array.from(camera ? [finite("x", camera.x), finite("y", camera.y), finite("zoom", camera.zoom)] : []);
    const bytes = this.#engine.picture(whole("width", width, 1, 8192), whole("height", height, 1, 8192), view);
    return new Uint8ClampedArray(bytes.buffer as ArrayBuffer);
  }

  /** The whole battle, which continues with the same hashes on any platform. */
  save(): Uint8Array<ArrayBuffer> {
    return this.#engine.save() as Uint8Array<ArrayBuffer>;
  }

  /** Becomes the battle in a save or a recording. If that throws, nothing has changed. */
  load(file: Uint8Array | ArrayBuffer): void {
    if (!(file instanceof Uint8Array || file instanceof ArrayBuffer)) throw new TypeError("a save or a recording must be a file's bytes");
    this.#engine.load(clipped(file instanceof ArrayBuffer ? new Uint8Array(file) : file));
    this.#readFacts();
    this.#shared?.loaded();
  }

  /** Records every command and tick from now on. */
  startRecording(): void {
    if (this.timeline) throw new Error("this is a recording already");
    this.#engine.set_recording(true);
    this.#shared?.changed();
  }

  stopRecording(): Uint8Array<ArrayBuffer> {
    this.#engine.set_recording(false);
    const file = this.collectFiles().findLast(({ name }) => name.endsWith(".replay"));
    this.#shared?.changed();
    if (!file) throw new Error("no recording is being made");
    return file.bytes;
  }

  get isRecording(): boolean {
    return this.#engine.is_recording();
  }

  /** The ticks of the recording that is being played, if there is one. */
  get timeline(): { first: number; last: number } | undefined {
    const [first, last] = Builder.collect<number>((out) => this.#engine.timeline(out));
    return first === undefined || last === undefined ? undefined : { first, last };
  }

  /** Goes to a tick of the recording that is being played, or to the nearest that it has. */
  seek(tick: number): void {
    if (!this.timeline) throw new Error("only a recording can seek");
    this.#shared?.changed();
    this.#engine.seek(whole("tick", tick, 0, Number.MAX_SAFE_INTEGER));
  }

  /** What the user should be told of a file: that it was cut off, or has lost its names. */
  get warnings(): string[] {
    return Builder.collect((out) => this.#engine.warnings(out));
  }

  /** A digest of the set-up, for two peers to compare before the first tick. */
  get fingerprint(): string {
    return this.#engine.fingerprint();
  }

  /** Throws if a sprite could not be used. Its kind is drawn with built-in art even so. @internal */
  checkSprites(): void {
    this.#engine.check_sprites();
  }

  /** @internal */
  collectFiles(): BattleFile[] {
    return this.#files.collect(this.#engine);
  }

  /** Gives its memory back now, rather than when it is collected. */
  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
    this.#shared?.changed();
  }

  /** @internal */
  get isFreed(): boolean {
    return !this.#handle;
  }

  #mask(names: string | readonly string[] | undefined): number {
    if (names === undefined) return 0xff;
    return [names].flat().reduce((mask, name) => {
      const index = this.factions.findIndex((faction) => faction.name === name);
      if (index < 0) throw new Error(`there is no faction named \`${name}\``);
      return mask | (1 << index);
    }, 0);
  }
}

function bodies(count: number): ShotArrays {
  return { count, positions: new Float32Array(2 * count), previousPositions: new Float32Array(2 * count), factions: new Uint8Array(count), kinds: new Uint8Array(count) };
}

function gameValues({ game }: GameText): GameValues {
  const isNumberOrFlag = /^(-?(0|[1-9]\d*)(\.\d+)?|true|false)$/;
  return Object.fromEntries(game.map(({ key, text }) => [key, isNumberOrFlag.test(text) ? (JSON.parse(text) as number | boolean) : text]));
}

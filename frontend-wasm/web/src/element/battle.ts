import type { Engine } from "../../generated/engine.js";
import { finite, tomlOf } from "../arguments.js";
import { Builder } from "../builder.js";
import { init } from "../module.js";
import { SharedEngine, Simulation } from "../simulation.js";
import { defaultScenario, fetchAndOpen } from "../source.js";
import type { BattleFile, Camera, Command, Link, Refusal, Result, ScenarioError, Seed, UnitId } from "../types.js";
import { download } from "./download.js";
import { Gestures } from "./gestures.js";
import { Connection } from "./connection.js";
import { panicOf } from "./panic.js";
import { Screen } from "./screen.js";
import { Shadow } from "./shadow.js";

/** The `detail` of each event that the element fires. All but `error` bubble. */
export interface BattleEventMap {
  /** A scenario has loaded. */
  ready: Simulation;
  /** A frame showed a new tick. There may have been several since the last. A count that fog hides is `NaN`. */
  tick: { tick: number; alive: number[] };
  /** The result at the deciding tick, where the element pauses. */
  decided: Result;
  /** A command was refused when its tick came. */
  refused: Refusal;
  select: UnitId[];
  /** The user saved or ended a recording, or lockstep met a mismatch. Unless the event is cancelled, the file is downloaded. */
  file: BattleFile;
  /** The link to a server, or what it says of the battle, has changed. */
  link: Link;
  /** The words that the game publishes to the player have changed. */
  published: number[];
  /** The text over the battle has changed, such as whom a server is waiting for. It is empty when there is none. */
  notice: string;
  error: ScenarioError;
}

const NOTHING_REPORTED = { standing: "", refusals: 0, decided: false, selected: "", link: "", published: "", notice: "" };

const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as unknown as typeof HTMLElement);

function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Starts play mode. An engine that refuses it is freed. */
function playing(engine: Engine, faction: string): Engine {
  try {
    engine.play(faction);
    return engine;
  } catch (error) {
    engine.free();
    throw error;
  }
}

/** `<leveret-battle scenario="hare-war" autoplay>`. */
export class LeveretBattle extends Base {
  static readonly observedAttributes = ["scenario", "seed", "controls", "connect", "token", "slack", "play", "lockstep"];

  #shown: { engine: Engine; simulation: Simulation } | undefined;
  #connection: Connection | undefined;
  #reported = NOTHING_REPORTED;
  /** Counts loads, so that a slow one cannot replace a later one. */
  #loads = 0;
  #isLive = false;
  #wantsToRun: boolean | undefined;
  readonly #shadow = new Shadow(this, (key) => this.#tap(key), (code, key) => this.#pressInGame(code, key), (tick) => this.simulation?.seek(tick));
  readonly #screen = new Screen(this.#shadow.canvas, () => this.#engine, () => this.simulation?.tellOfTick(), () => this.#report(), (work) => this.#guard(work));
  readonly #edits = new MutationObserver(() => this.hasAttribute("scenario") || this.hasAttribute("connect") || void this.#load());

  // React and Vue set a property in place of an attribute if there is one of that name, and `play` is a method too.
  static {
    const method: unknown = Reflect.get(this.prototype, "play");
    Object.defineProperty(this.prototype, "play", {
      get: () => method,
      set(this: LeveretBattle, value: string | boolean | null | undefined | (() => void)) {
        if (typeof value === "function") Object.defineProperty(this, "play", { value, writable: true, configurable: true });
        else if (typeof value === "string") this.setAttribute("play", value);
        else this.toggleAttribute("play", value === true);
      },
    });
  }

  constructor() {
    super();
    new Gestures(this.#shadow.canvas, this, (work) => this.#drive(work));
  }

  /** A built-in name, a scenario's text, or the URL of a scenario, a save or a recording. Without it, the element's own text is the scenario. */
  get scenario(): string {
    return this.getAttribute("scenario") ?? (this.textContent.trim() ? this.textContent : defaultScenario());
  }

  set scenario(scenario: string) {
    this.setAttribute("scenario", scenario);
  }

  get seed(): string | null {
    return this.getAttribute("seed");
  }

  set seed(seed: Seed | null) {
    if (seed === null) this.removeAttribute("seed");
    else this.setAttribute("seed", String(seed));
  }

  /** The address of a server to watch, in place of a scenario. */
  get connect(): string | null {
    return this.getAttribute("connect");
  }

  set connect(address: string | null) {
    if (address === null) this.removeAttribute("connect");
    else this.setAttribute("connect", address);
  }

  /** With `connect`, the state of the link. There is then no `simulation`. */
  get link(): Link | undefined {
    return this.#connection?.link;
  }

  /** The battle on show, from `ready` until the next `ready` or until the element is removed. */
  get simulation(): Simulation | undefined {
    return this.#engine && this.#shown?.simulation;
  }

  get paused(): boolean {
    return !this.#engine?.is_on("r");
  }

  get selected(): UnitId[] {
    return Builder.collect((out) => this.#engine?.selected(out));
  }

  /** The words that the game's rules publish to the player's faction, such as its gold. */
  get published(): number[] {
    return Builder.collect((out) => this.#engine?.published(out));
  }

  /** The text that is shown over the battle. */
  get notice(): string {
    return Builder.collect<string>((out) => this.#engine?.notice(out)).join();
  }

  /** Gives a command or a signal as the player, here or on a server. It has the keys of `Simulation.command`. */
  command(command: Command): void {
    const text = tomlOf(command);
    if (!this.#engine || (this.link && this.link.state !== "live")) throw new Error("there is no battle to command yet; wait for `ready`, or for a live `link`");
    this.#engine.command(text, true);
    // Commands that are given together go as one message, which keeps within a server's limit.
    queueMicrotask(() => this.#connection?.pump());
    this.#screen.wake();
  }

  /** Its zoom is in CSS pixels for each map unit. */
  get camera(): Camera {
    const [x = 0, y = 0, zoom = 1] = Builder.collect<number>((out) => this.#engine?.camera(out));
    return { x, y, zoom: zoom / devicePixelRatio };
  }

  set camera({ x, y, zoom }: Camera) {
    this.#drive((engine) => engine.set_camera(finite("x", x), finite("y", y), finite("zoom", zoom) * devicePixelRatio));
  }

  /** Sets the battle running. The attribute `play` is another thing: it names a faction for the reader to command. */
  play(): void {
    this.#wantsToRun = true;
    this.#tap("r");
  }

  pause(): void {
    this.#wantsToRun = false;
    this.#tap("p");
  }

  restart(): void {
    this.#reported = { ...this.#reported, refusals: 0, decided: false };
    this.#tap("0");
  }

  override focus(options?: FocusOptions): void {
    this.#shadow.canvas.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    if (this.#isLive) return;
    // A framework may have set these before the element was defined.
    for (const name of ["scenario", "seed", "connect", "play"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#isLive = true;
    this.#screen.start();
    this.#edits.observe(this, { childList: true, characterData: true, subtree: true });
    void this.#load();
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its battle.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#isLive = false;
      this.#loads++;
      this.#release();
      this.#edits.disconnect();
      this.#screen.stop();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    if (name !== "controls") return void (this.#isLive && this.#load());
    this.#shadow.bar.hidden = this.getAttribute("controls") === "none";
    this.#drive((engine) => engine.set_manner(!this.#shadow.bar.hidden, !prefersReducedMotion()));
  }

  get #engine(): Engine | undefined {
    return this.#connection?.engine ?? (this.#shown?.simulation.isFreed ? undefined : this.#shown?.engine);
  }

  #release(): void {
    this.#shown?.simulation.free();
    this.#connection?.free();
    this.#forget();
  }

  #forget(): void {
    this.#shown = undefined;
    this.#connection = undefined;
    this.#reported = NOTHING_REPORTED;
  }

  /** Shows a panic, and throws any other error on. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!panicOf(error)) throw error;
      this.#fail(error as Error);
    }
  }

  #fail(error: Error): void {
    const panic = panicOf(error);
    if (panic) {
      // A panic leaves the engine unusable, so that it cannot even be freed.
      this.#connection?.hangUp();
      this.#forget();
    }
    this.#shadow.showError((panic ?? error).message);
    this.#fire("error", panic ?? error);
  }

  #drive(work: (engine: Engine) => void): void {
    const engine = this.#engine;
    if (!engine) return;
    this.#guard(() => {
      this.#screen.fit(engine);
      work(engine);
      this.#connection?.pump();
    });
    this.#screen.wake();
  }

  #tap(key: string): void {
    this.#drive((engine) => [true, false].forEach((down) => engine.key(key, down)));
  }

  #pressInGame(code: string, key: string): void {
    this.#drive((engine) => engine.press_key(code) || this.#tap(key));
  }

  /** A mistake is shown over the old battle, which carries on. */
  async #load(): Promise<void> {
    const turn = ++this.#loads;
    try {
      await init();
      if (turn !== this.#loads) return;
      const faction = this.getAttribute("play");
      const address = this.connect;
      const lockstep = this.hasAttribute("lockstep") || /^[^#]*[?&]lockstep(&|#|$)/.test(address ?? "");
      const options = { token: this.getAttribute("token"), slack: this.getAttribute("slack"), play: faction, lockstep };
      if (address !== null && !(lockstep && this.hasAttribute("scenario"))) return this.#watch(new Connection(address, options));
      const engine = await fetchAndOpen(this.scenario, this.seed);
      if (turn !== this.#loads) engine.free();
      else if (address !== null) this.#watch(new Connection(address, options, engine));
      else this.#show(faction === null ? engine : playing(engine, faction));
    } catch (error) {
      if (turn === this.#loads) this.#fail(error as Error);
    }
  }

  #show(engine: Engine): void {
    // A battle that has paused at its verdict does not hold up the next one.
    const isUnderWay = this.simulation && !(this.paused && this.simulation.decided);
    const runs = isUnderWay ? !this.paused : (this.#wantsToRun ?? (this.hasAttribute("autoplay") && !prefersReducedMotion()));
    const simulation = new Simulation(new SharedEngine(engine, () => this.#screen.wake()) as never);
    this.#release();
    this.#shown = { engine, simulation };
    this.#present(`Battle: ${simulation.name}`);
    this.#tap(runs ? "r" : "p");
    this.#fire("ready", simulation);
  }

  #watch(connection: Connection): void {
    this.#release();
    this.#connection = connection;
    this.#present("Remote battle");
  }

  #present(label: string): void {
    this.#shadow.showError("");
    this.#shadow.canvas.ariaLabel = label;
    this.attributeChangedCallback("controls");
  }

  #report(): void {
    this.#connection?.pump();
    const engine = this.#engine;
    const simulation = this.simulation;
    const link = this.link;
    const selected = this.selected;
    const before = this.#reported;
    if (!engine) return;
    const running = !this.paused;
    const speedPercent = engine.speed_percent();
    const boxing = engine.is_on("b");
    this.#shadow.reflect({ running, speedPercent, boxing, anySelected: selected.length > 0, recording: engine.is_recording(), seat: link?.seat });
    this.#shadow.playPanels.show(engine);
    this.#shadow.showTimeline(simulation?.timeline, engine.tick());
    const files = (simulation ?? this.#connection)?.collectFiles() ?? [];
    const alive = Builder.collect<number>((out) => engine.alive(out));
    const tick = engine.tick();
    // A server's counts are not known until its first update.
    const standing = link && alive.every(Number.isNaN) ? "" : [tick, ...alive].join();
    const { published, notice } = this;
    this.#shadow.lowerHint(notice !== "");
    const now = {
      standing,
      refusals: engine.refusal_count(),
      decided: engine.is_decided(),
      selected: selected.join(),
      link: JSON.stringify(link ?? ""),
      published: published.join(),
      notice,
    };
    this.#reported = now;
    const refusals = now.refusals > before.refusals ? (simulation?.refusals.slice(before.refusals - now.refusals) ?? []) : [];
    const current = now.decided && !before.decided ? simulation?.result() : undefined;
    const result = current?.verdict ?? current;
    const winners = now.decided && !before.decided ? (result ?? link)?.winners : undefined;
    // Any listener may free the battle, so all is read first.
    if (link && now.link !== before.link) this.#fire("link", link);
    if (standing && standing !== before.standing) this.#fire("tick", { tick, alive });
    if (now.published !== before.published) this.#fire("published", published);
    if (notice !== before.notice) this.#fire("notice", notice);
    for (const refusal of refusals) this.#fire("refused", refusal);
    if (now.selected !== before.selected) this.#fire("select", selected);
    for (const file of files) if (this.#fire("file", file)) download(file.name, new Blob([file.bytes]));
    if (winners) this.#shadow.announce(winners.length === 0 ? "A draw" : `Won by ${winners.join(" and ")}`);
    if (result) this.#fire("decided", result);
  }

  #fire<K extends keyof BattleEventMap>(type: K, detail: BattleEventMap[K]): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error", cancelable: type === "file" }));
  }

  /** Listens for one of the element's events, with its `detail` typed. Call the result to stop. */
  on<K extends keyof BattleEventMap>(type: K, listener: (detail: BattleEventMap[K]) => void): () => void {
    const handler = (event: Event): void => listener((event as CustomEvent<BattleEventMap[K]>).detail);
    this.addEventListener(type, handler);
    return () => this.removeEventListener(type, handler);
  }
}

import type { Engine } from "../../generated/engine.js";
import { finite, tomlOf } from "../arguments.js";
import { Builder } from "../builder.js";
import { init } from "../module.js";
import { SharedEngine, Simulation } from "../simulation.js";
import { defaultScenario, fetchAndOpen, filesOf } from "../source.js";
import type { BattleFile, Camera, Command, Link, Seed, UnitId } from "../types.js";
import { download } from "./download.js";
import { type BattleEventMap, EventHistory } from "./events.js";
import { Gestures } from "./gestures.js";
import { Connection } from "./connection.js";
import { panicOf } from "./panic.js";
import { Screen } from "./screen.js";
import { Shadow } from "./shadow.js";

const TOUCH_HINT = "Tap a place or an enemy to send them there";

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
  #history = new EventHistory();
  #files = new Map<string, Uint8Array>();
  /** This camera was set while no battle was ready for it. */
  #earlyCamera: Camera | undefined;
  #isLoading = false;
  /** Counts loads, so that a slow one cannot replace a later one. */
  #loads = 0;
  #isLive = false;
  #wantsToRun: boolean | undefined;
  readonly #shadow = new Shadow(this, (key) => this.#tap(key), (code, key) => this.#pressInGame(code, key), (tick) => this.simulation?.seek(tick));
  readonly #screen = new Screen(this.#shadow.canvas, () => this.#engine, () => this.simulation?.tellOfTick(), () => this.#report(), (work) => this.#guard(work));
  readonly #gestures = new Gestures(this.#shadow.canvas, this.#shadow.bar, this, (work) => this.#drive(work));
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

  /** The bytes of sprites and masks, by the names that the scenario gives them. Any that is not here is fetched. */
  get files(): Readonly<Record<string, Uint8Array>> {
    return Object.fromEntries(this.#files);
  }

  set files(files: Readonly<Record<string, Uint8Array>>) {
    this.#files = filesOf(files);
    if (this.#isLive) void this.#load();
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

  /** Its zoom is in CSS pixels for each map unit. One that is set before `ready` is kept for then. */
  get camera(): Camera {
    if (this.#earlyCamera) return { ...this.#earlyCamera };
    const [x = 0, y = 0, zoom = 1] = Builder.collect<number>((out) => this.#engine?.camera(out));
    return { x, y, zoom: zoom / devicePixelRatio };
  }

  set camera({ x, y, zoom }: Camera) {
    this.#earlyCamera = { x: finite("x", x), y: finite("y", y), zoom: finite("zoom", zoom) };
    if (!this.#isLoading && this.link?.state !== "connecting") this.#applyEarlyCamera();
  }

  #applyEarlyCamera(): void {
    const camera = this.#earlyCamera;
    if (!camera || !this.#engine) return;
    this.#earlyCamera = undefined;
    this.#drive((engine) => engine.set_camera(camera.x, camera.y, camera.zoom * devicePixelRatio));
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
    this.#history.restart();
    this.#shadow.announce(undefined);
    this.#tap("0");
  }

  override focus(options?: FocusOptions): void {
    this.#shadow.canvas.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    if (this.#isLive) return;
    // A framework may have set these before the element was defined.
    for (const name of ["scenario", "seed", "files", "connect", "play", "camera"]) {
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

  /** Frees the battle, after handing over any recording that is being made of it. */
  #release(): void {
    if (this.#engine?.is_recording()) this.#engine.set_recording(false);
    const files = this.#collectFiles();
    this.#shown?.simulation.free();
    this.#connection?.free();
    this.#forget();
    for (const file of files) this.#handOver(file);
  }

  #forget(): void {
    this.#shown = undefined;
    this.#connection = undefined;
    this.#history = new EventHistory();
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
    this.#isLoading = true;
    try {
      await init();
      if (turn !== this.#loads) return;
      const faction = this.getAttribute("play");
      const address = this.connect;
      const lockstep = this.hasAttribute("lockstep") || /^[^#]*[?&]lockstep(&|#|$)/.test(address ?? "");
      const options = { token: this.getAttribute("token"), slack: this.getAttribute("slack"), play: faction, lockstep };
      if (address !== null && !(lockstep && this.hasAttribute("scenario"))) return this.#watch(new Connection(address, options));
      const engine = await fetchAndOpen(this.scenario, this.seed, this.#files);
      if (turn !== this.#loads) engine.free();
      else if (address !== null) this.#watch(new Connection(address, options, engine));
      else this.#show(faction === null ? engine : playing(engine, faction));
    } catch (error) {
      if (turn !== this.#loads) return;
      this.#isLoading = false;
      this.#applyEarlyCamera();
      this.#fail(error as Error);
    }
  }

  #show(engine: Engine): void {
    // A battle that has paused at its verdict does not hold up the next one.
    const isUnderWay = this.simulation && !(this.paused && this.simulation.decided);
    const runs = isUnderWay ? !this.paused : (this.#wantsToRun ?? (this.hasAttribute("autoplay") && !prefersReducedMotion()));
    const simulation: Simulation = new Simulation(new SharedEngine(engine, () => this.#screen.wake(), () => this.#announceBattle(simulation)) as never);
    this.#release();
    this.#shown = { engine, simulation };
    this.#isLoading = false;
    this.#tap(runs ? "r" : "p");
    this.#applyEarlyCamera();
    this.#announceBattle(simulation);
  }

  /** A sprite that cannot be used is an error, but the battle runs with built-in art in its place. */
  #announceBattle(simulation: Simulation): void {
    let spriteError: Error | undefined;
    try {
      simulation.checkSprites();
    } catch (error) {
      spriteError = error as Error;
    }
    this.#history.restart();
    this.#present(`Battle: ${simulation.name}`);
    this.#fire("ready", simulation);
    if (spriteError) this.#fail(spriteError);
  }

  #watch(connection: Connection): void {
    this.#release();
    this.#connection = connection;
    this.#isLoading = false;
    this.#present("Remote battle");
  }

  #present(label: string): void {
    this.#shadow.showError("");
    this.#shadow.announce(undefined);
    this.#shadow.canvas.ariaLabel = label;
    this.attributeChangedCallback("controls");
  }

  #report(): void {
    this.#connection?.pump();
    const engine = this.#engine;
    if (!engine) return;
    const { simulation, link, selected, published, notice } = this;
    if (link?.state === "live") this.#applyEarlyCamera();
    const state = { running: !this.paused, speedPercent: engine.speed_percent(), boxing: engine.is_on("b"), recording: engine.is_recording() };
    this.#shadow.reflect({ ...state, anySelected: selected.length > 0, seat: link?.seat });
    const canOrderByTouch = this.#gestures.isByTouch && selected.length > 0 && link?.seat !== "spectator" && !simulation?.timeline;
    this.#shadow.playPanels.show(engine, canOrderByTouch && !this.#shadow.bar.hidden ? TOUCH_HINT : "");
    this.#shadow.showTimeline(simulation?.timeline, engine.tick());
    this.#shadow.lowerHint(notice !== "");
    if (!engine.is_decided()) this.#shadow.announce(undefined);
    else if (link?.winners) this.#shadow.announce(link.winners);
    for (const [type, detail] of this.#history.eventsDue(engine, { simulation, link, selected, published, notice }, this.#collectFiles())) {
      if (type === "decided") this.#shadow.announce(detail.winners);
      if (type === "file") this.#handOver(detail);
      else this.#fire(type, detail);
    }
  }

  #collectFiles(): BattleFile[] {
    return (this.simulation ?? this.#connection)?.collectFiles() ?? [];
  }

  #handOver(file: BattleFile): void {
    if (this.#fire("file", file)) download(file.name, new Blob([file.bytes]));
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

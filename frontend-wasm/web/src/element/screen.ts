// Keeps a canvas the size of its box, and draws frames on it only while that is of any use.

import type { Engine } from "../../generated/engine.js";
import { Builder } from "../builder.js";
import { memory } from "../module.js";

const MAX_SIDE = 8192;
/** A paused picture that has not changed for this many milliseconds is left alone until something wakes it. A double click takes less. */
const QUIET_MILLIS = 450;
/** Ticks may take this many milliseconds of a frame. Beyond it the battle slows down, so that the page stays responsive. */
const TICK_BUDGET = 14;

export class Screen {
  #size = { width: 1, height: 1 };
  #sized: Engine | undefined;
  #request: number | undefined;
  #lastFrame: number | undefined;
  #quiet = 0;
  #inView = false;
  readonly #resizes = new ResizeObserver((entries) => entries.forEach((entry) => this.#measure(entry)));
  readonly #intersections = new IntersectionObserver((entries) => {
    this.#inView = entries.at(-1)?.isIntersecting ?? false;
    this.wake();
  });
  readonly #onVisibility = (): void => {
    this.#rest();
    this.wake();
  };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly engine: () => Engine | undefined,
    private readonly afterTick: () => void,
    private readonly afterFrame: () => void,
    private readonly guard: (frame: () => void) => void,
  ) {}

  start(): void {
    try {
      this.#resizes.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      this.#resizes.observe(this.canvas);
    }
    this.#intersections.observe(this.canvas);
    document.addEventListener("visibilitychange", this.#onVisibility);
  }

  stop(): void {
    this.#resizes.disconnect();
    this.#intersections.disconnect();
    document.removeEventListener("visibilitychange", this.#onVisibility);
    this.#rest();
    this.#inView = false;
    this.#sized = undefined;
    this.canvas.width = 1;
    this.canvas.height = 1;
  }

  wake(): void {
    this.#quiet = 0;
    this.#request ??= this.#requestFrame();
  }

  /** Gives the engine the canvas's size, if it does not have it. */
  fit(engine: Engine): void {
    if (this.#sized === engine) return;
    const { width, height } = this.#size;
    engine.resize(width, height, Math.min(400, Math.round(100 * devicePixelRatio)));
    this.#sized = engine;
    this.canvas.width = width;
    this.canvas.height = height;
  }

  #measure({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const exact = (devicePixelContentBoxSize as readonly ResizeObserverSize[] | undefined)?.[0];
    // An emulated pixel ratio does not show in the exact size.
    const side = (css: number, device = NaN): number =>
      Math.max(1, Math.min(MAX_SIDE, Math.abs(device - css * devicePixelRatio) < 1.5 ? device : Math.round(css * devicePixelRatio)));
    this.#size = { width: side(contentRect.width, exact?.inlineSize), height: side(contentRect.height, exact?.blockSize) };
    this.#sized = undefined;
    this.wake();
  }

  /** The time spent resting is never made up. */
  #rest(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = this.#lastFrame = undefined;
  }

  #requestFrame(): number {
    const frame = (time: number): void => {
      try {
        this.#frame(time);
      } catch (error) {
        // Otherwise the spent request would stand in the way of the next battle's frames.
        this.#rest();
        throw error;
      }
    };
    return requestAnimationFrame((time) => this.guard(() => frame(time)));
  }

  #frame(time: number): void {
    const engine = this.engine();
    const elapsed = time - (this.#lastFrame ?? time);
    if (!engine || !this.#inView || document.hidden) return this.#rest();
    this.#lastFrame = time;
    this.fit(engine);
    this.#runTicks(engine, elapsed);
    // The request is cleared only now, so that a listener that wakes the screen starts no second run of frames.
    this.#request = undefined;
    if (this.engine() !== engine) return this.wake();
    const changed = Builder.collect<number>((out) => engine.paint(out));
    this.#present(engine, changed);
    this.#quiet = changed.length > 0 || engine.is_on("r") || engine.is_remote() ? 0 : this.#quiet + elapsed;
    if (this.#quiet < QUIET_MILLIS) this.#request = this.#requestFrame();
    else this.#rest();
    this.afterFrame();
  }

  #runTicks(engine: Engine, elapsed: number): void {
    const deadline = performance.now() + TICK_BUDGET;
    engine.pass(elapsed);
    while (engine.run_due_tick()) {
      try {
        this.afterTick();
      } catch (error) {
        reportError(error);
      }
      // A listener may free the battle.
      if (this.engine() !== engine) return;
      if (performance.now() > deadline) return engine.drop_backlog();
    }
  }

  #present(engine: Engine, changed: number[]): void {
    const { width, height } = this.canvas;
    // Each frame takes a new view, since an old one is detached whenever the memory grows.
    const image = new ImageData(new Uint8ClampedArray(memory().buffer, engine.frame(), 4 * width * height), width, height);
    for (let index = 0; index < changed.length; index += 4) {
      const [x = 0, y = 0, across = 0, down = 0] = changed.slice(index, index + 4);
      this.canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0, x, y, across, down);
    }
  }
}

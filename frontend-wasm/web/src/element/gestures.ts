// Turns the mouse, the keyboard and fingers into the viewer's inputs.

import { Engine } from "../../generated/engine.js";
import { digitAt, meant } from "./keys.js";

const PRIMARY = 0;
const PAN = 1;
const SECONDARY = 2;
const SELECT = 3;
const TOUCH = 4;
const LONG_PRESS_MILLIS = 500;
/** A finger that stays within this many CSS pixels has not moved. */
const FINGER_SLACK = 8;

interface Spot {
  x: number;
  y: number;
}

/** Hands the engine, if there is one, to `work`, and has the result drawn. */
export type Drive = (work: (engine: Engine) => void) => void;

/**
 * The wheel, the arrows and fingers scroll the page until the reader engages the battle, by a click or a tap on it or by Tab.
 * Escape gives them back. In play mode, fingers are the game's from the first touch.
 */
export class Gestures {
  /** Whether the reader last pressed the battle with a finger. */
  isByTouch = false;
  #pressed: number | undefined;
  /** The engine had a use for these keys when they last went down. */
  readonly #taken = new Set<string>();
  #fingers = new Map<number, Spot>();
  /** A lone finger that has not yet shown whether it is a tap, a drag or a long press. */
  #undecided: { at: Spot; timer: number } | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    bar: HTMLElement,
    host: HTMLElement,
    private readonly drive: Drive,
  ) {
    canvas.addEventListener("pointerdown", (event) => (event.pointerType === "touch" ? this.#touch(event) : this.#click(event)));
    canvas.addEventListener("pointermove", (event) => (event.pointerType === "touch" ? this.#slide(event) : this.#pointAt(event)));
    canvas.addEventListener("pointerup", (event) => this.#lift(event));
    canvas.addEventListener("pointercancel", (event) => this.#lift(event));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("focus", () => (this.#isEngaged = true));
    canvas.addEventListener("blur", () => (this.#isEngaged = false));
    bar.addEventListener("click", (event) => this.#afterButton(event));
    host.addEventListener("keydown", (event) => this.#key(event, true));
    host.addEventListener("keyup", (event) => this.#key(event, false));
    host.addEventListener("focusout", () => this.#letGo());
  }

  /** After a click on a button, Space must not press that button again. One that was reached by Tab keeps the focus. */
  #afterButton({ target, detail }: MouseEvent): void {
    if (detail === 0 || !(target instanceof HTMLButtonElement)) return;
    this.canvas.focus({ preventScroll: true });
    // Only these buttons ask for something to be done on the battle next.
    this.#isEngaged = target.closest(".play, .own") !== null || target.dataset.key === "b";
  }

  /** The element is not told of a key that is released elsewhere. */
  #letGo(): void {
    this.drive((engine) => [..."wasd"].forEach((key) => engine.key(key, false)));
    this.#hold({ shiftKey: false, ctrlKey: false, metaKey: false, altKey: false });
  }

  #hold({ shiftKey, ctrlKey, metaKey, altKey }: Pick<MouseEvent, "shiftKey" | "ctrlKey" | "metaKey" | "altKey">): void {
    this.drive((engine) => engine.hold_keys(shiftKey, ctrlKey || metaKey, altKey));
  }

  get #isPlaying(): boolean {
    return this.canvas.classList.contains("playing");
  }

  get #isEngaged(): boolean {
    return this.canvas.classList.contains("engaged");
  }

  set #isEngaged(isEngaged: boolean) {
    this.canvas.classList.toggle("engaged", isEngaged);
  }

  #engage(): void {
    this.canvas.focus({ preventScroll: true });
    this.#isEngaged = true;
  }

  #pointAt({ x, y }: Spot): void {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.canvas;
    this.drive((engine) => engine.point_at(Math.floor(((x - box.x) * width) / box.width), Math.floor(((y - box.y) * height) / box.height)));
  }

  #press(button: number, at: Spot): void {
    this.#release();
    this.#pointAt(at);
    this.#pressed = button;
    this.drive((engine) => engine.press(button, true));
  }

  #release(): void {
    const button = this.#pressed;
    this.#pressed = undefined;
    if (button !== undefined) this.drive((engine) => engine.press(button, false));
  }

  /** In play mode, a pan calls off what a finger had begun. */
  #callOff(): void {
    if (this.#isPlaying) this.drive((engine) => [true, false].forEach((down) => engine.press(PAN, down)));
  }

  #click(event: PointerEvent): void {
    if (event.button > SECONDARY) return;
    event.preventDefault();
    this.isByTouch = false;
    this.#engage();
    this.canvas.setPointerCapture(event.pointerId);
    this.#hold(event);
    this.#press(event.button === PRIMARY && event.shiftKey ? SELECT : event.button, event);
  }

  #touch(event: PointerEvent): void {
    const at = { x: event.x, y: event.y };
    this.isByTouch = true;
    if (!this.#isEngaged && !this.#isPlaying) return;
    this.#fingers.set(event.pointerId, at);
    this.#decide();
    if (this.#fingers.size > 1) {
      this.#callOff();
      return this.#press(PAN, this.#span().middle);
    }
    const timer = window.setTimeout(() => this.#decide(SECONDARY), LONG_PRESS_MILLIS);
    this.#undecided = { at, timer };
  }

  #decide(button?: number): void {
    const finger = this.#undecided;
    this.#undecided = undefined;
    clearTimeout(finger?.timer);
    if (finger && button !== undefined) this.#press(button, finger.at);
  }

  #slide(event: PointerEvent): void {
    if (!this.#fingers.has(event.pointerId)) return;
    const before = this.#span();
    const start = this.#undecided?.at;
    if (start && Math.hypot(event.x - start.x, event.y - start.y) < FINGER_SLACK) return;
    this.#decide(TOUCH);
    this.#fingers.set(event.pointerId, { x: event.x, y: event.y });
    const after = this.#span();
    this.#pointAt(after.middle);
    if (before.width > 0 && after.width > 0) this.drive((engine) => engine.wheel(4 * Math.log2(after.width / before.width)));
  }

  #lift(event: PointerEvent): void {
    const isCancelled = event.type === "pointercancel";
    if (isCancelled) this.#callOff();
    else this.#engage();
    this.#fingers.delete(event.pointerId);
    this.#decide(isCancelled ? undefined : TOUCH);
    this.#release();
    if (this.#fingers.size > 0) this.#press(PAN, this.#span().middle);
  }

  #span(): { middle: Spot; width: number } {
    const [a = { x: 0, y: 0 }, b = a] = this.#fingers.values();
    return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, width: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  #wheel(event: WheelEvent): void {
    if (!this.#isEngaged) return;
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Control held.
    const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? (event.ctrlKey ? 20 : 100) : 3;
    this.#pointAt(event);
    this.drive((engine) => engine.wheel(Math.max(-4, Math.min(4, -event.deltaY / perNotch))));
  }

  #key(event: KeyboardEvent, down: boolean): void {
    const key = meant(event);
    const target = event.composedPath()[0];
    const isTheControls = target instanceof HTMLInputElement || ((key === " " || key === "\r") && target !== this.canvas);
    this.#hold(event);
    const scrollsThePage = down && event.key.startsWith("Arrow") && !this.#isEngaged;
    if (key === undefined || isTheControls || scrollsThePage) return;
    const gameKey = digitAt(event) ?? key;
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    this.drive((engine) => {
      if (!down) return void engine.key(key, false);
      if (event.repeat && !Engine.key_repeats(key)) {
        // A held arrow or space must still not scroll the page.
        if (this.#taken.has(event.code)) event.preventDefault();
        return;
      }
      this.#taken.delete(event.code);
      const isTheGames = engine.press_key(gameKey);
      if (event.key === "Escape" && !isTheGames) this.#isEngaged = false;
      if (isTheGames || (isPlain && engine.key(key, true))) {
        this.#taken.add(event.code);
        event.preventDefault();
      }
    });
  }
}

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

/** The wheel and fingers belong to the page until the element has focus. In play mode, fingers are the game's from the first touch. */
export class Gestures {
  #pressed: number | undefined;
  /** The engine had a use for these keys when they last went down. */
  readonly #taken = new Set<string>();
  #fingers = new Map<number, Spot>();
  /** A lone finger that has not yet shown whether it is a tap, a drag or a long press. */
  #undecided: { at: Spot; timer: number } | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly host: HTMLElement,
    private readonly drive: Drive,
  ) {
    canvas.addEventListener("pointerdown", (event) => (event.pointerType === "touch" ? this.#touch(event) : this.#click(event)));
    canvas.addEventListener("pointermove", (event) => (event.pointerType === "touch" ? this.#slide(event) : this.#pointAt(event)));
    canvas.addEventListener("pointerup", (event) => this.#lift(event));
    canvas.addEventListener("pointercancel", (event) => this.#lift(event));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    host.addEventListener("keydown", (event) => this.#key(event, true));
    host.addEventListener("keyup", (event) => this.#key(event, false));
    host.addEventListener("focusout", () => this.#letGo());
  }

  /** The element is not told of a key that is released elsewhere. */
  #letGo(): void {
    this.drive((engine) => [..."wasd"].forEach((key) => engine.key(key, false)));
    this.#hold({ shiftKey: false, ctrlKey: false, metaKey: false, altKey: false });
  }

  #hold({ shiftKey, ctrlKey, metaKey, altKey }: Pick<MouseEvent, "shiftKey" | "ctrlKey" | "metaKey" | "altKey">): void {
    this.drive((engine) => engine.hold_modifiers(shiftKey, ctrlKey || metaKey, altKey));
  }

  get #isPlaying(): boolean {
    return this.canvas.classList.contains("playing");
  }

  get #hasFocus(): boolean {
    return this.host.shadowRoot?.activeElement != null;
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
    this.canvas.focus({ preventScroll: true });
    this.canvas.setPointerCapture(event.pointerId);
    this.#hold(event);
    this.#press(event.button === PRIMARY && event.shiftKey ? SELECT : event.button, event);
  }

  #touch(event: PointerEvent): void {
    const at = { x: event.x, y: event.y };
    if (!this.#hasFocus && !this.#isPlaying) return;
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
    else this.canvas.focus({ preventScroll: true });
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
    if (!this.#hasFocus) return;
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
    if (key === undefined || isTheControls) return;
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
      if (engine.press_key(gameKey) || (isPlain && engine.key(key, true))) {
        this.#taken.add(event.code);
        event.preventDefault();
      }
    });
  }
}

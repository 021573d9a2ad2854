// Turns the mouse, fingers and the wheel on the map into drags, pans and zooms.

import { distance, middle, type Point } from "./geometry.js";
import type { Viewport } from "./viewport.js";

/** A press that moves fewer pixels than this is a click. */
const CLICK_PIXELS = 4;
const MOUSE_SLACK = 8;
const FINGER_SLACK = 18;

/** What follows a press. Each place is on the map. */
export interface Drag {
  move(to: Point): void;
  /** `hasMoved` is false for a click. */
  end(hasMoved: boolean): void;
}

export interface PointerTarget {
  /** `slack` is how far from a thing, on the map, a press still takes it. With `pans`, the press is on the ground. */
  press(place: Point, slack: number): Drag & { pans?: boolean };
  hover(place: Point | undefined, slack: number): void;
  /** The view has changed, or a drag has been called off. */
  interrupt(): void;
}

export class Pointers {
  readonly #down = new Map<number, Point>();
  #press: { drag: ReturnType<PointerTarget["press"]> | undefined; pixel: Point; place: Point; hasMoved: boolean } | undefined;

  constructor(
    private readonly board: HTMLElement,
    private readonly viewport: Viewport,
    private readonly target: PointerTarget,
  ) {
    board.addEventListener("pointerdown", (event) => this.#begin(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#end(event));
    board.addEventListener("pointercancel", (event) => this.#end(event));
    board.addEventListener("pointerleave", () => target.hover(undefined, 0));
    board.addEventListener("contextmenu", (event) => event.preventDefault());
    board.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** Calls off any drag, and says whether there was one. */
  cancel(): boolean {
    const wasDragging = this.#press !== undefined;
    this.#press = undefined;
    this.target.interrupt();
    return wasDragging;
  }

  #pixelOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.board.getBoundingClientRect();
    return [clientX - box.x, clientY - box.y];
  }

  #slackOf({ pointerType }: PointerEvent): number {
    return (pointerType === "touch" ? FINGER_SLACK : MOUSE_SLACK) / this.viewport.zoom;
  }

  #begin(event: PointerEvent): void {
    if ((event.target as Element).closest("button")) return;
    event.preventDefault();
    this.board.focus({ preventScroll: true });
    this.board.setPointerCapture(event.pointerId);
    const pixel = this.#pixelOf(event);
    this.#down.set(event.pointerId, pixel);
    if (this.#down.size > 1) return void this.cancel();
    const place = this.viewport.toMap(pixel);
    // Any button but the first only pans.
    this.#press = { drag: event.button === 0 ? this.target.press(place, this.#slackOf(event)) : undefined, pixel, place, hasMoved: false };
  }

  #move(event: PointerEvent): void {
    const pixel = this.#pixelOf(event);
    const press = this.#press;
    if (this.#down.size > 1 && this.#down.has(event.pointerId)) return this.#pinch(event.pointerId, pixel);
    if (this.#down.has(event.pointerId)) this.#down.set(event.pointerId, pixel);
    if (press) press.hasMoved ||= distance(pixel, press.pixel) >= CLICK_PIXELS;
    if (press?.hasMoved && press.drag && !press.drag.pans) press.drag.move(this.viewport.toMap(pixel));
    else if (press?.hasMoved) this.viewport.hold(press.place, pixel);
    this.target.hover(this.viewport.toMap(pixel), this.#slackOf(event));
  }

  #pinch(id: number, pixel: Point): void {
    const span = (): [Point, Point] => [...this.#down.values()].slice(0, 2) as [Point, Point];
    const before = span();
    this.#down.set(id, pixel);
    const after = span();
    this.viewport.hold(this.viewport.toMap(middle(...before)), middle(...after), distance(...after) / (distance(...before) || 1));
    this.target.interrupt();
  }

  #end(event: PointerEvent): void {
    const press = this.#press;
    this.#down.delete(event.pointerId);
    if (event.type === "pointercancel") return void this.cancel();
    this.#press = undefined;
    press?.drag?.end(press.hasMoved);
  }

  /** On a narrow screen the page scrolls, and the wheel is the page's until the map has the focus. */
  #wheel(event: WheelEvent): void {
    const { scrollHeight, clientHeight } = document.documentElement;
    if (scrollHeight > clientHeight && document.activeElement !== this.board) return;
    event.preventDefault();
    const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? (event.ctrlKey ? 20 : 100) : 3;
    const pixel = this.#pixelOf(event);
    this.viewport.hold(this.viewport.toMap(pixel), pixel, 2 ** (Math.max(-4, Math.min(4, -event.deltaY / perNotch)) / 4));
    this.target.hover(this.viewport.toMap(pixel), 0);
  }
}

// The camera on the map, and the engine's picture of the battle's start through it.

import type { Simulation } from "leveret";
import { centreOf, clamped, minus, plus, type Point, type Rect } from "./geometry.js";

/** The engine keeps a zoom to this many steps, and what is drawn over its picture must use the same one. */
const ZOOM_STEPS = 4096;
const MOST_ZOOM = 4;
const MAX_SIDE = 8192;

export class Viewport {
  readonly canvas = document.createElement("canvas");
  #centre: Point = [0, 0];
  /** These are CSS pixels for each map unit. */
  #zoom = 1;
  /** Until the reader pans or zooms, it shows the whole map at any size. */
  #isFitted = true;
  #map: Rect = [0, 0, 1, 1];
  #painted: { preview: Simulation | undefined; view: string } | undefined;

  constructor(private readonly board: HTMLElement) {}

  get size(): Point {
    return [this.board.clientWidth, this.board.clientHeight];
  }

  get zoom(): number {
    const steps = ZOOM_STEPS * devicePixelRatio;
    return Math.max(1, Math.floor((this.#isFitted ? this.#fittingZoom : this.#zoom) * steps)) / steps;
  }

  get centre(): Point {
    return this.#isFitted ? centreOf(this.#map) : this.#centre;
  }

  get #fittingZoom(): number {
    const [width, height] = this.size;
    return 0.94 * Math.min(width / this.#map[2], height / this.#map[3]);
  }

  setMap(map: Rect): void {
    this.#map = map;
  }

  fit(): void {
    this.#isFitted = true;
  }

  toMap(pixel: Point): Point {
    return plus(this.centre, plus(pixel, this.size, -0.5), 1 / this.zoom);
  }

  toScreen(place: Point): Point {
    return plus(plus([0, 0], this.size, 0.5), minus(place, this.centre), this.zoom);
  }

  /** Zooms by `factor`, and puts `place` under `pixel`. */
  hold(place: Point, pixel: Point, factor = 1): void {
    const zoom = this.#isFitted ? this.#fittingZoom : this.#zoom;
    this.#zoom = Math.max(this.#fittingZoom / 2, Math.min(Math.max(MOST_ZOOM, this.#fittingZoom), zoom * factor));
    this.#isFitted = false;
    this.#centre = clamped(plus(place, plus(pixel, this.size, -0.5), -1 / this.zoom), this.#map);
  }

  zoomBy(factor: number): void {
    this.hold(this.centre, this.toScreen(this.centre), factor);
  }

  /** Pans to a place, if it is out of sight. */
  show(place: Point): void {
    const pixel = this.toScreen(place);
    const inSight = clamped(pixel, [0, 0, ...this.size]);
    if (inSight.join() !== pixel.join()) this.hold(place, this.toScreen(this.centre));
  }

  paint(preview: Simulation | undefined): void {
    const [width = 1, height = 1] = this.size.map((side) => Math.max(1, Math.min(MAX_SIDE, Math.round(side * devicePixelRatio))));
    const [x, y] = this.centre;
    const camera = { x, y, zoom: this.zoom * devicePixelRatio };
    const view = JSON.stringify([width, height, camera]);
    if (this.#painted?.preview === preview && this.#painted?.view === view) return;
    this.#painted = { preview, view };
    this.canvas.width = width;
    this.canvas.height = height;
    if (preview) this.canvas.getContext("2d")?.putImageData(new ImageData(preview.picture(width, height, camera), width, height), 0, 0);
  }
}

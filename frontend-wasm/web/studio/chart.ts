// The living of each faction, over time. A count that fog hides is NaN, and is left out.

import type { Faction } from "leveret";
import { grouped } from "./page.js";

/** With more readings than this, every other one is dropped. */
const MAX_READINGS = 1200;

export class Chart {
  #factions: readonly Faction[] = [];
  #readings: { tick: number; alive: number[] }[] = [];
  #stride = 1;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly legend: HTMLElement,
  ) {
    new ResizeObserver(() => this.#draw()).observe(canvas);
  }

  start(factions: readonly Faction[]): void {
    this.#factions = factions;
    this.#readings = [];
    this.#stride = 1;
    this.legend.replaceChildren(...factions.map(() => document.createElement("span")));
  }

  record(tick: number, alive: number[]): void {
    const readings = this.#readings.filter((reading) => reading.tick < tick);
    if (readings.length === 0) this.#stride = 1;
    if (tick - (readings.at(-2)?.tick ?? -Infinity) <= this.#stride) readings.pop();
    this.#readings = [...readings, { tick, alive }];
    if (readings.length > MAX_READINGS) {
      this.#readings = this.#readings.filter((_, index) => index % 2 === 0);
      this.#stride *= 2;
    }
    this.legend.querySelectorAll("span").forEach((entry, index) => {
      entry.style.borderColor = this.#factions[index]?.colour ?? "";
      const count = alive[index] ?? NaN;
      entry.textContent = `${this.#factions[index]?.name} ${Number.isNaN(count) ? "unseen" : grouped(count)}`;
    });
    this.#draw();
  }

  #draw(): void {
    const pen = this.canvas.getContext("2d");
    const { clientWidth, clientHeight } = this.canvas;
    if (!pen) return;
    this.canvas.width = clientWidth * devicePixelRatio;
    this.canvas.height = clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const most = this.#readings.reduce((most, { alive }) => Math.max(most, ...alive.filter(Number.isFinite)), 1);
    const lastTick = Math.max(300, this.#readings.at(-1)?.tick ?? 0);
    this.#factions.forEach(({ colour }, faction) => {
      // Earlier lines are wider, so that equal strengths both show.
      pen.strokeStyle = colour;
      pen.lineWidth = 1.5 + (2 * (this.#factions.length - 1 - faction)) / this.#factions.length;
      pen.beginPath();
      for (const { tick, alive } of this.#readings) {
        const count = alive[faction] ?? NaN;
        if (Number.isNaN(count)) {
          pen.stroke();
          pen.beginPath();
        } else {
          pen.lineTo((tick / lastTick) * clientWidth, 3 + (1 - count / most) * (clientHeight - 8));
        }
      }
      pen.stroke();
    });
  }
}

// Fights many seeds of one scenario in web workers.

import type { Source } from "./project.js";
import type { Answer } from "./studio-worker.js";

export type Run = Exclude<Answer, { error: string }>;

const MOST_WORKERS = 8;
/** Each worker holds a whole battle, so together they get room for about this many units. */
const MOST_UNITS = 2_000_000;

export class Batch {
  /** These are in the order of their seeds, with no gap. A short battle that ends early waits for those before it, so that it does not bias the rates. */
  readonly runs: Run[] = [];
  readonly #early = new Map<number, Run>();
  #workers: Worker[] = [];
  #started = 0;

  constructor(
    private readonly source: Source,
    readonly firstSeed: bigint,
    readonly size: number,
    private readonly listener: (error?: string) => void,
  ) {
    if (firstSeed + BigInt(size) > 2n ** 64n) throw new RangeError(`${size} seeds from ${firstSeed} would pass the largest seed; start from a smaller one`);
  }

  get isRunning(): boolean {
    return this.#workers.length > 0;
  }

  start(units: number): void {
    const count = Math.max(1, Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, Math.floor(MOST_UNITS / units)));
    this.#workers = Array.from({ length: count }, () => new Worker(new URL("./studio-worker.js", import.meta.url), { type: "module" }));
    for (const worker of this.#workers) {
      worker.onerror = (): void => this.#fail("studio-worker.js could not be run");
      this.#employ(worker);
    }
  }

  stop(): void {
    for (const worker of this.#workers.splice(0)) {
      worker.onmessage = null;
      worker.terminate();
    }
  }

  #employ(worker: Worker): void {
    if (this.#started === this.size) return;
    const index = this.#started++;
    const { text, files } = this.source;
    worker.onmessage = ({ data }: MessageEvent<Answer>): void => {
      if ("error" in data) return this.#fail(data.error);
      this.#employ(worker);
      this.#finish(index, data);
    };
    worker.postMessage({ text, files, seed: String(this.firstSeed + BigInt(index)) } satisfies Source);
  }

  #finish(index: number, run: Run): void {
    this.#early.set(index, run);
    for (let due; (due = this.#early.get(this.runs.length)); ) this.runs.push(due);
    if (this.runs.length === this.size) this.stop();
    this.listener();
  }

  #fail(error: string): void {
    this.stop();
    this.listener(error);
  }
}

// Putting the engine's files together from their parts.

import type { Engine } from "../generated/engine.js";
import type { BattleFile } from "./types.js";

export class Shelf {
  readonly #parts = new Map<string, Uint8Array[]>();
  readonly #whole: BattleFile[] = [];

  /** The engine calls this. The bytes are its own memory, so they are copied. */
  store(name: string, bytes: Uint8Array, isLast: boolean): void {
    const parts = this.#parts.get(name) ?? [];
    parts.push(bytes.slice());
    if (!isLast) return void this.#parts.set(name, parts);
    this.#parts.delete(name);
    const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    this.#whole.push({ name, bytes: whole });
  }

  /** The files that have been finished since the last call. */
  collect(engine: Engine): BattleFile[] {
    engine.collect(this);
    return this.#whole.splice(0);
  }
}

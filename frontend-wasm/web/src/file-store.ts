// Puts the engine's files together from their chunks.

import type { Engine } from "../generated/engine.js";
import type { BattleFile } from "./types.js";

export class FileStore {
  readonly #chunks = new Map<string, Uint8Array[]>();
  readonly #finished: BattleFile[] = [];

  /** The engine calls this. The bytes are its own memory, so they are copied. */
  store(name: string, bytes: Uint8Array, isLast: boolean): void {
    const chunks = this.#chunks.get(name) ?? [];
    chunks.push(bytes.slice());
    if (!isLast) return void this.#chunks.set(name, chunks);
    this.#chunks.delete(name);
    const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
    chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
    this.#finished.push({ name, bytes: whole });
  }

  /** Returns the files that have been finished since the last call. */
  collect(engine: Engine): BattleFile[] {
    engine.collect(this);
    return this.#finished.splice(0);
  }
}

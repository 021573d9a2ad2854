// The battle that the page has open. Every part of the page follows this, and changes it only through its methods.

import { Simulation } from "leveret";
import { fetchNamedFile } from "../src/fetching.js";
import { loadTools } from "./tools.js";

export type Pictures = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

export interface Battle {
  text: string;
  /** With none, the text's own is used. */
  seed: string;
  /** The sprites and masks that the reader has given, by their files' names. */
  pictures: Pictures;
  /** A save or a recording of this scenario, which is shown in place of its start. */
  stored?: File;
}

/** All that a `Simulation` is made from. */
export interface Source {
  text: string;
  seed: string | undefined;
  files: Record<string, Uint8Array<ArrayBuffer>>;
}

/** `typed` is one of many small changes to the text. `opened` is another battle altogether. */
export type Change = "opened" | "typed" | "edited" | "pictures" | "seed";

export class Project {
  #battle: Battle = { text: "", seed: "", pictures: new Map() };
  readonly #listeners: ((change: Change) => void)[] = [];

  get battle(): Readonly<Battle> {
    return this.#battle;
  }

  listen(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  open(battle: Battle): void {
    this.#change("opened", battle);
  }

  setText(text: string, change: "typed" | "edited"): void {
    this.#change(change, { ...this.#battle, text, stored: undefined });
  }

  setSeed(seed: string): void {
    this.#change("seed", { ...this.#battle, seed, stored: undefined });
  }

  addPictures(pictures: Pictures): void {
    this.#change("pictures", { ...this.#battle, pictures: new Map([...this.#battle.pictures, ...pictures]) });
  }

  #change(change: Change, battle: Battle): void {
    this.#battle = battle;
    for (const listener of this.#listeners) listener(change);
  }

  /** Finds each file that the text names: among the reader's pictures, or else beside the page. The engine reports any that is missing. */
  async source(): Promise<Source> {
    const { text, seed, pictures } = this.#battle;
    const files: Source["files"] = {};
    for (const name of await filesNamed(text)) {
      const bytes = pictureNamed(name, pictures) ?? (await fetchNamedFile(name, document.baseURI).catch(() => undefined));
      if (bytes) files[name] = bytes;
    }
    return { text: asText(text), seed: seed || undefined, files };
  }

  /** The source of a scenario that is known to run, with its facts. */
  async checked(): Promise<Source & Pick<Simulation, "name" | "factions"> & { firstSeed: bigint; units: number }> {
    const source = await this.source();
    let simulation: Simulation;
    try {
      simulation = simulate(source);
    } catch (error) {
      throw new Error(`Mend the scenario first.\n${(error as Error).message}`, { cause: error });
    }
    const { name, factions, seed } = simulation;
    const units = simulation.alive().reduce((sum, count) => sum + count, 0);
    simulation.free();
    return { ...source, name, factions, firstSeed: seed, units };
  }
}

export function simulate({ text, seed, files }: Source): Simulation {
  return new Simulation(text, { seed, files });
}

/** A line end keeps a single word from being taken for a name or a URL. */
export function asText(text: string): string {
  return text.includes("\n") ? text : `${text}\n`;
}

/** A text with a mistake names no files. */
export async function filesNamed(text: string): Promise<string[]> {
  const tools = await loadTools();
  try {
    return [...new Set(tools.filesNamed(text))];
  } catch {
    return [];
  }
}

/** A browser gives a chosen file's name without its folder, and systems differ in letter case and in how they write accents. */
export function pictureNamed(name: string, pictures: Pictures): Uint8Array<ArrayBuffer> | undefined {
  const plain = (path: string): string => path.replace(/.*[/\\]/, "").normalize().toLowerCase();
  return pictures.get(name) ?? [...pictures].findLast(([given]) => plain(given) === plain(name))?.[1];
}

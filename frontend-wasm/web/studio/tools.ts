// The studio's own module. It is loaded when it is first needed, so the first screen does not wait for it.

import instantiate, * as module from "../generated/studio/engine.js";
import { fetchBytes } from "../src/fetching.js";

/** A value of a scenario, with its keys in the manual's spelling. */
export type Value = string | number | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value | undefined;
}

export type Path = readonly (string | number)[];

/** `set` makes any table or list on the way. A table that it is given starts empty. `copy` adds to the end of the item's list. */
export type Edit = { set: Path; to: Value } | { remove: Path } | { copy: Path } | { rename: Path; to: string };

/** A row of the table that `leveret check` prints. */
export interface Kill {
  attacker: string;
  isBySidearm: boolean;
  victim: string;
  damage: string;
  attacks: number | null;
  seconds: number | null;
}

/** A scenario's text and the pictures that it names. */
export interface Carried {
  text: string;
  seed: string;
  files: Map<string, Uint8Array<ArrayBuffer>>;
}

const tools = {
  schema: (): unknown => JSON.parse(module.schema()),
  /** Throws if the text is not TOML. It need not be a valid scenario. */
  outline: (text: string): Table => JSON.parse(module.outline(text)) as Table,
  edit: (text: string, edits: readonly Edit[]): string => module.edit(text, JSON.stringify(edits)),
  lineOf: (text: string, path: Path): number | undefined => module.line_of(text, JSON.stringify(path)),
  filesNamed: (text: string): string[] => module.files_named(text),
  kills: (text: string): Kill[] => JSON.parse(module.kills(text)) as Kill[],
  decode: (name: string, bytes: Uint8Array): string => module.decode(name, bytes),

  winRate(wins: number, runs: number): { rate: number; low: number; high: number } {
    const [rate = 0, low = 0, high = 1] = module.win_rate(wins, runs);
    return { rate, low, high };
  },

  /** Reads the scenario inside a save or a recording. */
  carried(name: string, bytes: Uint8Array): Carried {
    const carried = module.Carried.read(name, bytes);
    const files: Carried["files"] = new Map();
    for (const name of carried.files_named()) {
      const file = carried.file(name);
      if (file) files.set(name, file as Uint8Array<ArrayBuffer>);
    }
    const whole = { text: carried.text(), seed: carried.seed(), files };
    carried.free();
    return whole;
  },
};

export type Tools = typeof tools;

let loading: Promise<unknown> | undefined;

export async function loadTools(): Promise<Tools> {
  loading ??= fetchBytes(new URL("./studio.wasm", import.meta.url)).then((bytes) => instantiate({ module_or_path: bytes }));
  await loading.catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return tools;
}

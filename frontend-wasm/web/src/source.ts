// Makes an engine from a name, a text or a URL.

import { Draft, type Engine } from "../generated/engine.js";
import { seedOf } from "./arguments.js";
import { Builder } from "./builder.js";
import { fetchBytes, fetchNamedFile, MAX_SCENARIO_BYTES, MAX_STORED_BYTES, parseUrl } from "./fetching.js";
import { isLoaded, memory } from "./module.js";
import type { SimulationOptions } from "./types.js";

/** Returns enough of a file for the engine to read it, or to see that it is too long. */
export function clipped(bytes: Uint8Array): Uint8Array {
  if (!/^LVR[SR]$/.test(String.fromCharCode(...bytes.subarray(0, 4)))) return bytes.subarray(0, MAX_SCENARIO_BYTES + 1);
  if (bytes.length > MAX_STORED_BYTES) throw new RangeError("a page takes saves and recordings of up to 1 GiB");
  return bytes;
}

/** A name or a URL may have brackets and `=` too, but is one line, and does not start with a key or look like a heading. */
export function isText(scenario: string): boolean {
  return /\n|^\s*$|^\s*[\w."']+\s*=|^\s*[[{].*[\]}]\s*$|\s=\s/.test(scenario);
}

/** The module's first scenario, which is a game's own if it has any. */
export function defaultScenario(): string {
  const known = isLoaded() ? Builder.collect<{ name: string }>((out) => Draft.catalogue(out)) : [];
  return known[0]?.name ?? "hare-war";
}

export function draftOf(scenario: unknown, origin = "scenario"): Draft {
  memory();
  if (typeof scenario === "string" && !isText(scenario)) return Draft.built_in(scenario);
  if (typeof scenario === "string") scenario = new TextEncoder().encode(scenario.slice(0, MAX_SCENARIO_BYTES + 1));
  if (scenario instanceof ArrayBuffer) scenario = new Uint8Array(scenario);
  if (scenario instanceof Uint8Array) return Draft.read(origin, clipped(scenario));
  throw new TypeError("a scenario must be a built-in name, a text, or a file's bytes");
}

export function filesOf(files: SimulationOptions["files"]): Map<string, Uint8Array> {
  const entries = Object.entries(files ?? {});
  if (entries.some(([, bytes]) => !(bytes instanceof Uint8Array))) throw new TypeError("each of `files` must be a Uint8Array");
  return new Map(entries);
}

export function open(scenario: unknown, options: SimulationOptions): Engine {
  if (typeof options !== "object" || options === null) throw new TypeError("the options must be an object, such as { seed: 1 }");
  const unknown = Object.keys(options).find((key) => key !== "seed" && key !== "files");
  if (unknown) throw new TypeError(`unknown option \`${unknown}\`; choose from \`seed\`, \`files\``);
  const seed = seedOf(options.seed);
  const files = filesOf(options.files);
  const draft = draftOf(scenario);
  for (const [name, bytes] of files) draft.supply(name, bytes);
  return draft.start(seed);
}

/** Works as `open` does, but also takes a URL. Any file that the scenario names and `files` lacks is fetched from beside it. */
export async function fetchAndOpen(scenario: string, seedText: string | null, files: ReadonlyMap<string, Uint8Array>): Promise<Engine> {
  const seed = seedOf(seedText || undefined);
  const isUrl = /^(data|blob):/.test(scenario) || (!isText(scenario) && /[./]/.test(scenario));
  const url = isUrl ? parseUrl(scenario, document.baseURI) : undefined;
  if (isUrl && !url) throw new Error(`${scenario}: cannot be fetched from this document; give its whole URL`);
  const draft = url ? draftOf(await fetchBytes(url, MAX_STORED_BYTES), scenario.slice(0, 200)) : draftOf(scenario);
  for (const name of Builder.collect<string>((out) => draft.files_named(out))) {
    try {
      draft.supply(name, files.get(name) ?? (await fetchNamedFile(name, url?.href ?? document.baseURI)));
    } catch (error) {
      draft.excuse(name, (error as Error).message);
    }
  }
  return draft.start(seed);
}

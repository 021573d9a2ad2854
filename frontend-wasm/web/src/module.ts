// Loads the WebAssembly module, once.

import instantiate from "../generated/engine.js";
import { fetchBytes } from "./fetching.js";

/** The module's URL, a response for it, its bytes, or the module compiled. */
export type ModuleSource = string | URL | Response | BufferSource | WebAssembly.Module;

interface NodeProcess {
  getBuiltinModule(name: "node:fs"): { readFileSync(url: URL): BufferSource };
}

let loading: Promise<void> | undefined;
let loaded: WebAssembly.Memory | undefined;
let embedded: BufferSource | undefined;

/** Has `init` use these bytes in place of the file beside this one. @internal */
export function embed(module: BufferSource): void {
  embedded = module;
}

/** Loads the engine. Await it before making a `Simulation`; further calls cost nothing. */
export function init(source?: ModuleSource): Promise<void> {
  loading ??= load(source ?? embedded ?? new URL("./leveret.wasm", import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(source: ModuleSource): Promise<void> {
  const node = (globalThis as { process?: Partial<NodeProcess> }).process;
  if (source instanceof URL && source.protocol === "file:" && node?.getBuiltinModule) {
    source = node.getBuiltinModule("node:fs").readFileSync(source);
  } else if (source instanceof URL || typeof source === "string") {
    // The module is fetched as bytes, not as a stream, so that the server's content type does not matter.
    const bytes = await fetchBytes(source);
    if (String.fromCharCode(...bytes.subarray(1, 4)) !== "asm") {
      throw new Error(`${String(source)}: this is not Leveret's module; serve leveret.wasm there, or give its URL to init()`);
    }
    source = bytes;
  }
  loaded = (await instantiate({ module_or_path: source })).memory;
}

/** @internal */
export function isLoaded(): boolean {
  return loaded !== undefined;
}

/** @internal */
export function memory(): WebAssembly.Memory {
  if (!loaded) throw new Error("await init() before using Leveret");
  return loaded;
}

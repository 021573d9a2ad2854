// A battle as a link. The whole battle is in the fragment, so no server sees it.

import { MAX_SCENARIO_BYTES, readUpTo } from "../src/fetching.js";

export interface Linked {
  text: string;
  seed: string;
}

export function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export async function linkTo({ text, seed }: Linked): Promise<string> {
  const packed = await readUpTo(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")), Infinity);
  const scenario = base64Of(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${new URLSearchParams({ seed, scenario }).toString()}`, location.href).href;
}

export async function fromLink(): Promise<Linked | undefined> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const digits = fields.get("scenario");
  if (!digits) return undefined;
  const packed = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const bytes = await readUpTo(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")), MAX_SCENARIO_BYTES);
  return { text: new TextDecoder().decode(bytes), seed: fields.get("seed") ?? "" };
}

/** Takes the link out of the address bar, where a reload would bring back a battle that is no longer the one on show. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

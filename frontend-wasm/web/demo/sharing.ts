// A battle as a link, and as a page of its own.

import { fetchBytes, readUpTo } from "../src/module.js";
import { MAX_SCENARIO_BYTES } from "../src/source.js";

export interface Battle {
  text: string;
  seed: string;
}

/** The whole battle is in the fragment, so no server sees it. */
export async function linkTo({ text, seed }: Battle): Promise<string> {
  const packed = await readUpTo(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")), Infinity);
  const digits = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const scenario = digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${new URLSearchParams({ seed, scenario }).toString()}`, location.href).href;
}

export async function fromLink(): Promise<Battle | undefined> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const digits = fields.get("scenario");
  if (!digits) return undefined;
  const packed = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const bytes = await readUpTo(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")), MAX_SCENARIO_BYTES);
  return { text: new TextDecoder().decode(bytes), seed: fields.get("seed") ?? "" };
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

export async function pageOf(name: string, { text, seed }: Battle): Promise<Blob> {
  const script = await fetchBytes(new URL("./leveret-standalone.js", import.meta.url));
  const head = `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(name)}</title>
<body style="margin: 0">
<leveret-battle autoplay seed="${escaped(seed)}" style="width: 100vw; height: 100dvh">${escaped(text)}</leveret-battle>
<script>`;
  return new Blob([head, script, "</script>\n"], { type: "text/html" });
}

// Fetches files, up to a limit.

export const MAX_SCENARIO_BYTES = 16 << 20;
export const MAX_STORED_BYTES = 2 ** 30;

/** Stops reading once it is past `limit` bytes. */
export async function fetchBytes(url: string | URL, limit = Infinity): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error(`${String(url)}: cannot be fetched`, { cause });
  });
  if (!response.ok) throw new Error(`${String(url)}: cannot be fetched: the server said ${response.status}`);
  return readUpTo(response.body ?? new Blob().stream(), limit);
}

export async function readUpTo(stream: ReadableStream<Uint8Array<ArrayBuffer>>, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  const reader = stream.getReader();
  const chunks = [] as Uint8Array<ArrayBuffer>[];
  for (let length = 0; length <= limit; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Fetches a sprite or a mask from beside `base`. Its name is a file's, so `#`, `?` and `%` stand for themselves. A whole URL is taken as it is. */
export async function fetchNamedFile(name: string, base: string): Promise<Uint8Array<ArrayBuffer>> {
  const isUrl = /^(https?|data|blob):/i.test(name);
  const url = parseUrl(isUrl ? name : name.split(/[/\\]/).map(encodeURIComponent).join("/"), base);
  if (!url) throw new Error("there is no folder to fetch it from; give the element its `files`");
  return fetchBytes(url, MAX_SCENARIO_BYTES);
}

/** An absolute address needs no base, so it works in a `blob:` or `data:` document too. Safari 16 has no `URL.parse`. */
export function parseUrl(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

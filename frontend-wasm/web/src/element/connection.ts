// The WebSocket of a remote battle. The engine decides when to dial and what to send.

import type { Engine } from "../../generated/engine.js";
import { whole } from "../arguments.js";
import { Builder } from "../builder.js";
import { parseUrl } from "../fetching.js";
import { FileStore } from "../file-store.js";
import { draftOf } from "../source.js";
import type { BattleFile, Link } from "../types.js";

/** The element's attributes of these names. */
interface Options {
  token: string | null;
  slack: string | null;
  play: string | null;
  lockstep: boolean;
}

export class Connection {
  readonly engine: Engine;
  readonly #url: URL;
  readonly #files = new FileStore();
  #socket: WebSocket | undefined;

  /** `address` may be relative to the page, and may have `#token=…`. In lockstep, the server must have the set-up of any `expected` engine, which is taken over. */
  constructor(address: string, { token, slack, play, lockstep }: Options, expected?: Engine) {
    const base = document.baseURI.startsWith("http") ? document.baseURI : undefined;
    const absolute = /^[\w.-]+:\d+(\/|#|$)/.test(address.trim()) ? `ws://${address.trim()}` : address;
    const url = parseUrl(absolute, base);
    if (!url) throw new Error(`${address}: this is not a server's address; write it as ws://127.0.0.1:7878`);
    const { href, hash } = url;
    this.#url = new URL(href.replace(/^http/, "ws").replace(/#.*/, ""));
    if (!/^wss?:$/.test(this.#url.protocol)) throw new Error(`${address}: this is not a WebSocket's address; start it with ws://`);
    const slackPercent = slack === null ? undefined : whole("slack", Number(slack), 0, 65_535);
    this.engine = expected ?? draftOf("map = { width = 1, height = 1 }").start(undefined);
    token ??= new URLSearchParams(hash.slice(1)).get("token") ?? "";
    if (lockstep) this.engine.join(token, expected !== undefined);
    else this.engine.watch(token, slackPercent, play ?? undefined);
  }

  get link(): Link {
    const [link, verdict] = Builder.collect((out) => this.engine.link(out)) as [Link, Link["verdict"]];
    return verdict ? { ...link, verdict } : link;
  }

  /** In lockstep, these are the user's saves and recordings, and the two recordings of a mismatch. */
  collectFiles(): BattleFile[] {
    return this.#files.collect(this.engine);
  }

  pump(): void {
    this.engine.run_errands(this);
  }

  dial(): void {
    try {
      this.#socket = new WebSocket(this.#url);
    } catch (error) {
      // The engine is still running its I/O requests, so it cannot be called yet.
      return queueMicrotask(() => this.engine.disconnected((error as Error).message));
    }
    const socket = this.#socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.engine.connected();
      this.pump();
    };
    socket.onmessage = ({ data }) => this.engine.receive(new Uint8Array(data as ArrayBuffer));
    socket.onclose = ({ reason }) => this.engine.disconnected(reason || this.#likelyCause());
  }

  /** A page is not told why a socket failed. */
  #likelyCause(): string {
    const { state, factions } = this.link;
    if (state === "live") return "the other end has gone";
    return `${this.#url.host} does not answer${factions.length > 0 ? "" : ", or does not allow this page's origin"}`;
  }

  send(message: Uint8Array): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message.slice());
  }

  hangUp(): void {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  free(): void {
    this.hangUp();
    this.engine.free();
  }
}

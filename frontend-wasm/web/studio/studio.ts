// Starts the page, and joins its parts.

import init from "leveret";
import { Arena } from "./arena.js";
import { keep, recall } from "./drafts.js";
import { Library } from "./library.js";
import { forgetLink, fromLink } from "./links.js";
import { Odds } from "./odds.js";
import { Opener } from "./opening.js";
import { attempting, complain, find, makeSwitch, say } from "./page.js";
import { Project } from "./project.js";
import { offerSharing } from "./sharing.js";

const LAST_MODE = "leveret-mode";
const DAMAGED_LINK = "That link is damaged or cut short.";

class Studio {
  readonly #project = new Project();
  readonly #arena: Arena;
  readonly #library: Library;
  readonly #chooseMode = makeSwitch("modes", (mode) => this.#show({ mode }));
  readonly #chooseView = makeSwitch("views", (view) => this.#show({ view }));
  #editor: Promise<{ setShown(isShown: boolean): void }> | undefined;
  #isFollowingLink = false;

  constructor() {
    const project = this.#project;
    const seed = find("seed", HTMLInputElement);
    seed.addEventListener("input", () => project.setSeed(seed.value.trim()));
    // This listener comes first, so that the others can say something of the change.
    project.listen(() => {
      say("");
      if (seed.value.trim() !== project.battle.seed) seed.value = project.battle.seed;
      if (!this.#isFollowingLink) forgetLink();
    });
    this.#arena = new Arena(project, () => this.#draw());
    this.#library = new Library(project, () => this.#draw());
    new Opener(project, this.#library, () => this.#chooseMode("watch"));
    new Odds(project, (seed) => this.#playSeed(seed));
    offerSharing(project);
    addEventListener("hashchange", attempting(async () => {
      if ((await this.#followLink()) === "damaged") complain(DAMAGED_LINK);
    }));
  }

  async start(): Promise<void> {
    const link = await this.#followLink();
    if (link === "opened") return;
    await this.#library.resume();
    if (link === "damaged") complain(DAMAGED_LINK);
    if (recall<string>(() => sessionStorage, LAST_MODE) === "edit") this.#chooseMode("edit");
  }

  async #followLink(): Promise<"opened" | "damaged" | "none"> {
    const linked = await fromLink().catch(() => "damaged" as const);
    if (linked === undefined || linked === "damaged") return linked ?? "none";
    this.#isFollowingLink = true;
    await this.#library.openLinked(linked.text, linked.seed).finally(() => (this.#isFollowingLink = false));
    return "opened";
  }

  #draw(): void {
    this.#chooseView("map");
    this.#chooseMode("edit");
    // The button that led here is gone, and would take the focus with it.
    if (document.activeElement?.id !== "choice") find("board", HTMLElement).focus({ preventScroll: true });
  }

  #playSeed(seed: string): void {
    this.#project.setSeed(seed);
    if (document.body.dataset.mode === "edit") this.#chooseView("run");
    else this.#chooseMode("watch");
    void this.#arena.replay();
  }

  /** The style sheet shows the parts that belong to the body's mode and view. */
  #show(choice: { mode: string } | { view: string }): void {
    const { mode, view } = Object.assign(document.body.dataset, choice);
    keep(() => sessionStorage, LAST_MODE, mode);
    this.#arena.setRole(mode === "play" ? "play" : mode === "watch" || view === "run" ? "watch" : "hidden");
    if (mode === "edit" || this.#editor) void this.#showEditor(undefined);
  }

  /** The editor's scripts and module are most of the page, so they are loaded only for someone who edits. */
  readonly #showEditor = attempting(async () => {
    this.#editor ??= import("./edit/editor.js").then(({ openEditor }) => openEditor(this.#project));
    const editor = await this.#editor.catch((error: unknown) => {
      this.#editor = undefined;
      throw new Error(`The editor could not be loaded: ${(error as Error).message}`, { cause: error });
    });
    editor.setShown(document.body.dataset.mode === "edit");
  });
}

const loading = find("loading", HTMLElement);
try {
  await init();
  await new Studio().start();
  loading.remove();
  find("modes", HTMLElement).inert = false;
  document.querySelector("main")?.removeAttribute("hidden");
} catch (error) {
  const advice = error instanceof WebAssembly.CompileError ? "It needs a browser with WebAssembly's 128-bit vectors." : "Check your connection, and reload.";
  loading.role = "alert";
  loading.className = "failure";
  loading.textContent = `The engine could not be loaded. ${advice}\n${(error as Error).message}`;
}

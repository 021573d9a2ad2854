// The running battle, with its chart and its result.

import type { Result, Simulation } from "leveret";
import "leveret/element";
import { html, nothing, render } from "lit-html";
import { Chart } from "./chart.js";
import { attempting, find, grouped } from "./page.js";
import { asText, type Battle, type Change, type Project } from "./project.js";

const TYPING_MILLIS = 400;

/** What the arena is for just now. While it is hidden, it puts off loading. */
export type Role = "watch" | "play" | "hidden";

export class Arena {
  readonly #element = document.createElement("leveret-battle");
  readonly #chart = new Chart(find("chart", HTMLCanvasElement), find("legend", HTMLElement));
  readonly #side = find("side", HTMLSelectElement);
  readonly #result = find("result", HTMLElement);
  #role: Role = "watch";
  /** The element was last given this battle, with this value of `play`. */
  #loaded: { battle: Battle; side: string | null } | undefined;
  #chosenSide = "";
  #storedUrl = "";
  #typing: number | undefined;
  #verdict: Result | undefined;

  constructor(
    private readonly project: Project,
    edit: () => void,
  ) {
    const element = this.#element;
    element.toggleAttribute("autoplay", true);
    element.on("ready", (simulation) => this.#begin(simulation));
    element.on("decided", (result) => this.#showResult(result));
    element.on("error", ({ line }) => {
      if (line === undefined || document.body.dataset.mode === "edit") return;
      render(html`<h2>The scenario has a mistake</h2><button type="button" @click=${edit}>Mend line ${line}</button>`, this.#result);
    });
    element.on("tick", ({ tick, seen }) => {
      this.#chart.record(tick, seen);
      if (this.#verdict && tick < this.#verdict.ticks) this.#showResult(undefined);
    });
    this.#side.addEventListener("change", () => {
      this.#chosenSide = this.#side.value;
      void this.#load(undefined);
    });
    project.listen((change) => this.#follow(change));
    addEventListener("beforeunload", (event) => element.simulation?.isRecording && event.preventDefault());
  }

  setRole(role: Role): void {
    this.#role = role;
    void this.#load(undefined);
  }

  /** Runs the battle from its start, even if it is the one on show and was paused. */
  async replay(): Promise<void> {
    this.#loaded = undefined;
    this.#element.play();
    await this.#load(undefined);
    this.#element.scrollIntoView({ block: "nearest" });
  }

  #follow(change: Change): void {
    clearTimeout(this.#typing);
    if (change === "opened") this.#chosenSide = "";
    if (this.#role === "hidden") this.#showResult(undefined);
    if (change === "typed" || change === "seed") this.#typing = window.setTimeout(this.#load, TYPING_MILLIS);
    else void this.#load(undefined);
  }

  readonly #load = attempting(async () => {
    const { battle } = this.project;
    const element = this.#element;
    // Loading hands a recording over, and that should not wait.
    if (this.#role === "hidden" && !(element.simulation?.isRecording && battle !== this.#loaded?.battle)) return;
    const side = this.#role === "play" ? this.#chosenSide : null;
    if (battle === this.#loaded?.battle && side === this.#loaded.side) return;
    const loaded = { battle, side };
    this.#loaded = loaded;
    const files = battle.pictures.size > 0 ? (await this.project.source()).files : {};
    if (this.#loaded !== loaded) return;

    // A recording takes no orders, so a game starts from its scenario.
    const stored = side !== null && (await battle.stored?.slice(0, 4).text()) === "LVRR" ? undefined : battle.stored;
    URL.revokeObjectURL(this.#storedUrl);
    this.#storedUrl = stored ? URL.createObjectURL(stored) : "";
    element.scenario = this.#storedUrl || asText(battle.text);
    element.seed = stored ? null : battle.seed || null;
    element.files = files;
    if (side === null) element.removeAttribute("play");
    else element.setAttribute("play", side);
    if (!element.isConnected) find("arena", HTMLElement).append(element);
  });

  #begin({ factions }: Simulation): void {
    this.#chart.start(factions);
    this.#showResult(undefined);
    this.#side.replaceChildren(...factions.map(({ name }) => new Option(name, name, false, name === this.#chosenSide)));
  }

  #showResult(result: Result | undefined): void {
    this.#verdict = result;
    if (!result) return void render(nothing, this.#result);
    const seconds = result.ticks / (this.#element.simulation?.ticksPerSecond ?? 1);
    const left = result.factions.map(({ name, alive }) => `${name} ${grouped(alive)}`).join(", ");
    const card = html`
      <h2>${verdictOf(result)}</h2>
      <p>Decided at tick ${grouped(result.ticks)}, after ${seconds.toFixed(1)} seconds. Left alive: ${left}.</p>
      <p>Seed ${result.seed}, hash <code id="hash">${result.hash}</code></p>
    `;
    render(card, this.#result);
  }
}

export function verdictOf({ decided, winners }: Pick<Result, "decided" | "winners">): string {
  if (!decided) return "Undecided";
  if (winners.length === 0) return "A draw";
  return `${winners.join(" and ")} ${winners.length === 1 ? "wins" : "win"}`;
}

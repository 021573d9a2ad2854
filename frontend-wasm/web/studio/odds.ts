// "Who wins?": the win rates of a hundred seeds, as `leveret batch` gives them.

import type { Faction, Result } from "leveret";
import { html, nothing, render, type TemplateResult } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { verdictOf } from "./arena.js";
import { Batch, type Run } from "./batch.js";
import { attempting, complain, find, grouped } from "./page.js";
import type { Project } from "./project.js";
import { loadTools, type Tools } from "./tools.js";

const RUNS = 100;

interface Trial {
  batch: Batch;
  factions: readonly Faction[];
  tools: Tools;
}

export class Odds {
  readonly #panel = find("odds", HTMLElement);
  #trial: Trial | undefined;
  /** Only this seed's button is a stop for Tab. The arrows reach the others. */
  #focused = 0;

  constructor(
    private readonly project: Project,
    private readonly playSeed: (seed: string) => void,
  ) {
    project.listen((change) => {
      if (change !== "seed") this.#clear();
      this.#show();
    });
  }

  #clear(): void {
    this.#trial?.batch.stop();
    this.#trial = undefined;
    this.#focused = 0;
  }

  #close(): void {
    this.#clear();
    this.#show();
    this.#panel.querySelector("button")?.focus();
  }

  readonly #press = attempting(async () => {
    if (this.#trial?.batch.isRunning) this.#trial.batch.stop();
    else await this.#start();
    this.#show();
  });

  async #start(): Promise<void> {
    const { battle } = this.project;
    const source = await this.project.checked();
    const tools = await loadTools();
    if (this.project.battle !== battle) return;
    if (source.factions.length < 2) throw new Error("A battle needs two factions. Give each an army in Edit.");
    this.#clear();
    const batch = new Batch(source, source.firstSeed, RUNS, (error) => {
      if (error) complain(error);
      this.#show();
    });
    this.#trial = { batch, factions: source.factions, tools };
    batch.start(source.units);
  }

  #show(): void {
    const trial = this.#trial;
    const isRunning = trial?.batch.isRunning ?? false;
    const panel = html`
      <div class="row">
        <button type="button" class="primary" @click=${this.#press}>${isRunning ? "Stop" : "Who wins?"}</button>
        ${isRunning ? html`<progress class="wide" aria-label="Battles fought" max=${RUNS} value=${trial?.batch.runs.length}></progress>` : nothing}
        <p class=${isRunning ? "" : "wide"} role="status" aria-busy=${isRunning}>${trial ? progressOf(trial.batch) : `Fights ${RUNS} seeds`}</p>
        ${trial && !isRunning ? html`<button type="button" aria-label="Clear the results" title="Clear the results" @click=${() => this.#close()}>×</button>` : nothing}
      </div>
      ${trial && trial.batch.runs.length > 0 ? [ratesOf(trial), this.#seeds(trial), samenessOf(trial.batch.runs)] : nothing}
    `;
    render(panel, this.#panel);
  }

  #seeds({ batch, factions }: Trial): TemplateResult {
    const button = ({ result }: Run, index: number): TemplateResult => {
      const seed = String(result.seed);
      const label = `Seed ${seed}: ${verdictOf(result)} at tick ${grouped(result.ticks)}`;
      const background = factions.find(({ name }) => name === result.winners[0])?.colour;
      const play = (): void => {
        this.#focused = index;
        this.playSeed(seed);
      };
      return html`<button type="button" aria-label=${label} title=${label} aria-current=${seed === this.project.battle.seed}
        tabindex=${index === this.#focused ? 0 : -1} style=${styleMap({ background })} @click=${play}></button>`;
    };
    return html`
      <div class="seeds" role="toolbar" aria-label="Seeds" @keydown=${(event: KeyboardEvent) => this.#moveFocus(event)}>${batch.runs.map(button)}</div>
      <p>Each square is a seed, in its winner's colour. Choose one to watch it.</p>
    `;
  }

  #moveFocus(event: KeyboardEvent): void {
    const row = getComputedStyle(event.currentTarget as Element).gridTemplateColumns.split(" ").length;
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row };
    const next = this.#focused + (steps[event.key] ?? NaN);
    const button = this.#panel.querySelectorAll<HTMLElement>(".seeds button")[next];
    if (!button) return;
    event.preventDefault();
    this.#focused = next;
    this.#show();
    button.focus();
  }
}

function progressOf({ runs, firstSeed, isRunning }: Batch): string {
  if (isRunning) return `${runs.length} of ${RUNS}`;
  if (runs.length === 0) return "Stopped before the first battle ended";
  const seeds = `seeds ${firstSeed} to ${firstSeed + BigInt(runs.length - 1)}`;
  return runs.length === RUNS ? `${RUNS} runs, ${seeds}` : `Stopped after ${runs.length} of ${RUNS}, ${seeds}`;
}

function ratesOf({ batch: { runs }, factions, tools }: Trial): TemplateResult {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const count = (test: (result: Result) => boolean): number => runs.filter(({ result }) => test(result)).length;
  const row = (name: string, wins: number, colour?: string): TemplateResult => {
    const { rate, low, high } = tools.winRate(wins, runs.length);
    return html`<tr>
      <th scope="row"><span class="swatch" style=${styleMap({ background: colour })}></span>${name}</th>
      <td>${wins}</td>
      <td>${percent(rate)}</td>
      <td>${percent(low)} to ${percent(high)}</td>
    </tr>`;
  };
  const drawn = count(({ decided, winners }) => decided && winners.length === 0);
  const undecided = count(({ decided }) => !decided);
  return html`<table aria-label="Win rates">
    <thead><tr><td></td><th scope="col">wins</th><th scope="col">rate</th><th scope="col">95% interval</th></tr></thead>
    <tbody>
      ${factions.map(({ name, colour }) => row(name, count(({ winners }) => winners.includes(name)), colour))}
      ${drawn > 0 ? row("drawn", drawn) : nothing}
      ${undecided > 0 ? row("undecided", undecided) : nothing}
    </tbody>
  </table>`;
}

/** Hashes cannot show whether the runs varied, because they cover the seed. */
function samenessOf(runs: Run[]): TemplateResult | typeof nothing {
  const endings = new Set(runs.map(({ result, health }) => JSON.stringify([result.ticks, result.winners, result.factions, health])));
  if (runs.length < 2 || endings.size > 1) return nothing;
  return html`<p>Every seed gave the same battle, so the intervals mean nothing. For chance, use <code>accuracy</code>, a shot's <code>spread</code>, or <code>scatter</code>.</p>`;
}

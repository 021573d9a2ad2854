// The kinds as forms, with the hits to a kill beside them.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { complain, find } from "../page.js";
import type { Edit, Kill, Path, Value } from "../tools.js";
import { fieldsOf, type Form } from "./form.js";
import { killsTable } from "./kills.js";
import { lineageOf, namesIn, tablesOf, textOf, valueAt } from "./outline.js";
import { keysOf, schemaAt } from "./schema.js";
import type { Workbench } from "./workbench.js";

/** Most kinds set some of these, so they come first. The schema gives the rest. */
const FIRST_KEYS = ["hp", "attack", "defence", "attack_period", "accuracy", "speed", "radius", "reach", "sight", "sprite", "shot"];

export class KindForms {
  readonly #panel = find("kinds", HTMLElement);
  #chosen: string | undefined;
  /** These are from when the scenario was last valid. */
  #kills: Kill[] = [];
  #opened = 0;

  constructor(private readonly bench: Workbench) {
    bench.listen(() => {
      if (this.#opened !== bench.opened) {
        this.#opened = bench.opened;
        this.#chosen = undefined;
        this.#kills = [];
      }
      try {
        this.#kills = bench.tools.kills(bench.text);
      } catch {
        // The mistake is shown under the text.
      }
      this.#show();
    });
  }

  #show(): void {
    const { outline, schema } = this.bench;
    const names = namesIn(outline, "Kind") ?? [];
    const kind = names.find((name) => name === this.#chosen) ?? names.find((name) => this.#kills.some(({ victim }) => victim === name)) ?? "hare";
    const path = ["kinds", kind];
    const kindSchema = schemaAt(schema, path);
    const keys = [...new Set([...FIRST_KEYS, ...keysOf(kindSchema).map(([key]) => key)])];
    const form: Form = { outline, apply: (edits) => this.#edit(path, edits), inherited: (path) => this.#inherited(kind, path) };
    const panel = html`
      <div class="row">
        <div class="switch" role="group" aria-label="Kind">
          ${names.map((name) => html`<button type="button" aria-pressed=${name === kind} @click=${() => this.#choose(name)}>${name}</button>`)}
        </div>
        <form class="row" @submit=${(event: SubmitEvent) => this.#add(event, names)}>
          <input name="name" aria-label="Name of a new kind" placeholder="New kind" size="10" maxlength="64" required autocomplete="off" autocapitalize="off" />
          <button>Add</button>
        </form>
        <button type="button" ?disabled=${valueAt(outline, path) === undefined} @click=${() => this.#delete(kind)}>Delete this kind</button>
      </div>
      <div class="beside">
        ${keyed(`${this.#opened} ${kind}`, html`<div class="form" role="group" aria-label="Keys of ${kind}">${fieldsOf(form, path, kindSchema, keys)}</div>`)}
        <section class="kills" tabindex="0" aria-label="Hits to kill, for each pair of kinds">
          <h2>Hits to kill</h2>
          ${this.#kills.length > 0 ? killsTable(this.#kills, kind) : nothing}
          <p>Each row attacks each column. A cell has the attacks that must land, and the seconds that they take at a steady rate. Shields count. Blocks, regeneration and modifiers do not.</p>
        </section>
      </div>
    `;
    render(panel, this.#panel);
  }

  #inherited(kind: string, path: Path): Value | undefined {
    const { outline } = this.bench;
    const ancestors = lineageOf(outline, kind).slice(1);
    const keys = path.slice(2);
    // A list replaces the one that it inherits, so its items inherit nothing.
    if (keys.some((key) => typeof key === "number")) return undefined;
    const inherited = ancestors.map((table) => valueAt(table, keys)).find((value) => value !== undefined);
    // The schema's default is the hare's, which a shot or the scenario's `morale` replaces. The field then suggests nothing.
    const hasShot = lineageOf(outline, kind).some((table) => valueAt(table, keys.with(-1, "shot")) !== undefined);
    const isReplaced = (keys.at(-1) === "reach" && hasShot) || (keys.join() === "morale" && outline.morale === true);
    return inherited ?? (isReplaced ? "" : undefined);
  }

  #edit(path: Path, edits: Edit[]): void {
    if (this.bench.apply(edits)) this.bench.reveal(path);
  }

  #choose(name: string): void {
    this.#chosen = name;
    this.bench.reveal(["kinds", name]);
    this.#show();
  }

  #add(event: SubmitEvent, names: string[]): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const typed = String(new FormData(form).get("name")).trim();
    const plain = (name: string): string => name.toLowerCase().replace(/[- ]/g, "_");
    const known = names.find((name) => plain(name) === plain(typed));
    if (typed === "" || (!known && !this.bench.apply([{ set: ["kinds", typed], to: {} }]))) return;
    form.reset();
    this.#choose(known ?? typed);
  }

  #delete(kind: string): void {
    const users = tablesOf(this.bench.outline.armies).flatMap((army, index) => (army.kind === kind ? [textOf(army.name) ?? `army ${index + 1}`] : []));
    if (users.length > 0 && kind !== "hare") return complain(`This kind is in use. First change or delete ${users.slice(0, 5).join(", ")}${users.length > 5 ? " and others" : ""}.`);
    this.bench.apply([{ remove: ["kinds", kind] }]);
  }
}

// The fields under the map: those of the selected thing, of the next army, or of the scenario itself.

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Edit, Table } from "../../tools.js";
import { fieldsOf } from "../form.js";
import { listOf } from "../outline.js";
import { schemaAt } from "../schema.js";
import type { Workbench } from "../workbench.js";
import { consequencesOf, keepingFactions, patching, referencesTo } from "./changes.js";
import { factionFields } from "./factions.js";
import { isMarch, type Plan, type Thing } from "./things.js";

/** The keys that mean something for this thing as it is. The text has the rest. */
function keysOf({ sort, table, shape }: Thing): string[] {
  const place = shape.type === "rect" ? [shape.key] : shape.type === "line" ? ["from", "to", "width"] : ["at", "angle", "columns", "spacing"];
  switch (sort) {
    case "armies": {
      const ofOrder = table.order === "charge" ? ["target"] : isMarch(table.order) ? ["formation", table.to ? "to" : "at"] : [];
      return [...new Set(["faction", "kind", "order", "count", ...ofOrder, "name", "keep_ranks", "arrives", ...place])];
    }
    case "walls": {
      const hasKeeper = table.gate === true || table.hp !== undefined;
      return ["gate", ...(table.gate === true ? ["open"] : []), "hp", ...(hasKeeper ? ["keeper"] : []), ...(table.through ? [] : ["name"]), ...place];
    }
    case "slow_ground":
      return ["speed", ...(table.through ? [] : ["name"]), ...place];
    case "woods":
      return ["trees", ...place];
    case "forest":
      return ["initial", "grow_count", "grow_period", "max_trees", ...place];
    case "victory":
      return ["time", "winner", ...place];
  }
}

export function thingFields(thing: Thing, plan: Plan, bench: Workbench): TemplateResult {
  const apply = (edits: Edit[]): void => {
    const further = edits.flatMap((edit) => {
      const [path, value] = "set" in edit ? [edit.set, edit.to] : ["remove" in edit ? edit.remove : []];
      const key = String(path.at(-1));
      if (key === "name" && value !== undefined) return referencesTo(thing, plan.outline).map((set) => ({ set, to: value }));
      return patching(thing, consequencesOf(thing, key, value, plan));
    });
    const all = [...edits, ...further];
    if (bench.apply([...all, ...keepingFactions(plan.outline, bench.outlineAfter(all))])) bench.reveal(thing.path);
  };
  const schema = schemaAt(bench.schema, [thing.sort]);
  const fields = fieldsOf({ outline: plan.outline, apply }, thing.path, schema?.items ?? schema, keysOf(thing));
  return strip(`${bench.opened} ${thing.path.join()} ${keysOf(thing).join()}`, "The selected thing", fields);
}

/** The fields edit an army that is in no text yet, as if it were the first of a scenario with the same names. */
export function recruitFields(recruit: Table, bench: Workbench, chosen: (choice: Table) => void): TemplateResult {
  const { outline, schema } = bench;
  const armies = [recruit, ...listOf(outline.armies)];
  const apply = ([edit]: Edit[]): void => {
    if (edit && "set" in edit) chosen({ [String(edit.set.at(-1))]: edit.to });
    else if (edit && "remove" in edit) chosen({ [String(edit.remove.at(-1))]: undefined });
  };
  const fields = fieldsOf({ outline: { ...outline, armies }, apply }, ["armies", 0], schemaAt(schema, ["armies"])?.items, ["faction", "kind", "order"]);
  return strip("recruit", "The next army", fields);
}

export function scenarioFields(bench: Workbench): TemplateResult {
  const form = { outline: bench.outline, apply: (edits: Edit[]): void => void bench.apply(edits) };
  const fields = [
    fieldsOf(form, [], bench.schema, ["name"]),
    fieldsOf(form, ["map"], schemaAt(bench.schema, ["map"])),
    fieldsOf(form, [], bench.schema, ["fog", "morale", "friendly_fire"]),
    factionFields(bench),
  ];
  return strip(`${bench.opened} scenario`, "The scenario", fields);
}

/** A new `key` makes the fields afresh, so that nothing half typed for one thing shows for another. */
function strip(key: string, label: string, fields: unknown): TemplateResult {
  return html`${keyed(key, html`<div class="strip" role="group" aria-label=${label}>${fields}</div>`)}`;
}

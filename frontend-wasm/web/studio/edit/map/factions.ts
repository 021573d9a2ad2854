// The fields that give each faction its name and its colour.

import type { Faction } from "leveret";
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { complain } from "../../page.js";
import type { Edit, Path, Table, Value } from "../../tools.js";
import { tableOf, tablesOf, valueAt } from "../outline.js";
import type { Workbench } from "../workbench.js";

/** Each list's entries may name a faction under these keys. */
const REFERENCES: Record<string, Path[]> = {
  armies: [["faction"], ["target"]],
  walls: [["keeper"]],
  victory: [["winner"]],
  orders: [["faction"], ["target"], ["player"], ["to"], ["spawn", "faction"], ["spawn", "target"], ["build", "keeper"]],
};

/** Declared factions are numbered before the others. So all are declared at once, in their present order, and the battle stays the same. */
function declaring(outline: Table, tables: [name: string, table: Table][]): Edit[] {
  const keysOf = (name: string, table: Table): Edit[] => Object.entries(table).map(([key, to = ""]) => ({ set: ["factions", name, key], to }));
  const removal = outline.factions === undefined ? [] : [{ remove: ["factions"] }];
  return [...removal, ...tables.flatMap(([name, table]) => [{ set: ["factions", name], to: {} }, ...keysOf(name, table)])];
}

function tableOfFaction(outline: Table, name: string): Table {
  return tableOf(valueAt(outline, ["factions", name])) ?? {};
}

/** A default colour may follow from a name, so every faction's present colour is written down. */
function renaming(outline: Table, factions: readonly Faction[], old: string, to: string): Edit[] {
  const renamed = (name: Value): Value => (name === old ? to : name);
  const tables = factions.map(({ name, colour }): [string, Table] => {
    const table = tableOfFaction(outline, name);
    return [String(renamed(name)), { ...table, colour, ...(table.allies && { allies: [table.allies].flat().map(renamed) }) }];
  });
  const paths = Object.entries(REFERENCES).flatMap(([list, keys]) => tablesOf(outline[list]).flatMap((_, index) => keys.map((key) => [list, index, ...key])));
  return [...paths.filter((path) => valueAt(outline, path) === old).map((set) => ({ set, to })), ...declaring(outline, tables)];
}

function colouring(outline: Table, factions: readonly Faction[], chosen: string, colour: string): Edit[] {
  if (valueAt(outline, ["factions", chosen]) !== undefined) return [{ set: ["factions", chosen, "colour"], to: colour }];
  return declaring(outline, factions.map(({ name }) => [name, name === chosen ? { colour } : tableOfFaction(outline, name)]));
}

export function factionFields(bench: Workbench): TemplateResult[] {
  // The preview of a scenario with a mistake is out of date.
  const factions = bench.mistake ? [] : (bench.preview?.factions ?? []);
  return factions.map(({ name, colour }, index) => {
    const named = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const typed = input.value.trim();
      const isTaken = factions.some((other) => other.name !== name && other.name.toLowerCase() === typed.toLowerCase());
      if (isTaken) complain(`There is already a faction named ${typed}.`);
      if (isTaken || typed === "" || !bench.apply(renaming(bench.outline, factions, name, typed))) input.value = name;
    };
    const coloured = ({ target }: Event): void => void bench.apply(colouring(bench.outline, factions, name, (target as HTMLInputElement).value));
    return html`<div class="field faction">
      <label for="faction-${index}">faction ${index + 1}</label>
      <input id="faction-${index}" maxlength="64" autocomplete="off" spellcheck="false" .value=${name} @change=${named} />
      <input type="color" aria-label="Colour of faction ${index + 1}" .value=${live(colour)} @change=${coloured} />
    </div>`;
  });
}

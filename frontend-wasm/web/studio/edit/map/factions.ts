// The fields that give each faction its name and its colour.

import type { Faction } from "leveret";
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { complain } from "../../page.js";
import type { Edit, Path, Table } from "../../tools.js";
import { listOf, tableOf, tablesOf, valueAt } from "../outline.js";
import type { Workbench } from "../workbench.js";

/** Each list's entries may name a faction under these keys. */
const REFERENCES: Record<string, Path[]> = {
  armies: [["faction"], ["target"]],
  walls: [["keeper"]],
  victory: [["winner"]],
  orders: [["faction"], ["target"], ["player"], ["to"], ["spawn", "faction"], ["spawn", "target"], ["build", "keeper"]],
};

/**
 * Factions are numbered by their first mention, and a new table may land above the armies.
 * So every faction that lacks a table gets one, in their present order, and the battle stays the same.
 */
function declaring(outline: Table, factions: readonly Faction[]): Edit[] {
  return factions.filter(({ name }) => valueAt(outline, ["factions", name]) === undefined).map(({ name }) => ({ set: ["factions", name], to: {} }));
}

function referencesTo(outline: Table, name: string): Path[] {
  const inLists = Object.entries(REFERENCES).flatMap(([list, keys]) => tablesOf(outline[list]).flatMap((_, index) => keys.map((key) => [list, index, ...key])));
  const allies = Object.keys(tableOf(outline.factions) ?? {}).map((faction) => ["factions", faction, "allies"]);
  const amongAllies = allies.flatMap((path) => listOf(valueAt(outline, path)).map((_, index) => [...path, index]));
  return [...inLists, ...allies, ...amongAllies].filter((path) => valueAt(outline, path) === name);
}

/** A default colour may follow from a name, so every faction's present colour is written down. */
function renaming(outline: Table, factions: readonly Faction[], old: string, to: string): Edit[] {
  const uncoloured = factions.filter(({ name }) => valueAt(outline, ["factions", name, "colour"]) === undefined);
  return [
    ...declaring(outline, factions),
    ...uncoloured.map(({ name, colour }) => ({ set: ["factions", name, "colour"], to: colour })),
    ...referencesTo(outline, old).map((set) => ({ set, to })),
    { rename: ["factions", old], to },
  ];
}

function colouring(outline: Table, factions: readonly Faction[], name: string, colour: string): Edit[] {
  return [...declaring(outline, factions), { set: ["factions", name, "colour"], to: colour }];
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

// Reads the values of a scenario that may be half typed, so that anything may be missing or of the wrong type.

import type { Path, Table, Value } from "../tools.js";

/** A faction that is named after one of the engine's colours gets that colour. */
export const COLOUR_NAMES = ["blue", "red", "yellow", "white", "purple", "green", "pink", "black"];

export function tableOf(value: Value | undefined): Table | undefined {
  return typeof value === "object" && !Array.isArray(value) ? value : undefined;
}

export function listOf(value: Value | undefined): Value[] {
  return Array.isArray(value) ? value : [];
}

/** Each item keeps its index, so an item that is not a table stands as an empty one. */
export function tablesOf(value: Value | undefined): Table[] {
  return listOf(value).map((item) => tableOf(item) ?? {});
}

export function numberOf(value: Value | undefined): number | undefined {
  return typeof value === "number" ? value : undefined;
}

export function textOf(value: Value | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function valueAt(outline: Table, path: Path): Value | undefined {
  const step = (value: Value | undefined, key: string | number): Value | undefined =>
    typeof value === "object" && Object.hasOwn(value, key) ? (value as Table)[key] : undefined;
  return path.reduce(step, outline);
}

/** The scenario's own names of the sort that a schema's title gives, or nothing if the title is of no such sort. */
export function namesIn(outline: Table, title: string | undefined): string[] | undefined {
  const under = (lists: string[], key: string): string[] => lists.flatMap((list) => tablesOf(outline[list])).flatMap((table) => textOf(table[key]) ?? []);
  const declared = (key: string): string[] => Object.keys(tableOf(outline[key]) ?? {});
  switch (title) {
    case "Faction":
      return [...new Set([...declared("factions"), ...under(["armies"], "faction")])];
    case "Kind":
      return [...new Set(["hare", ...declared("kinds")])];
    case "Army":
      return under(["armies"], "name");
    case "Obstacle":
      return under(["walls", "slow_ground"], "name");
    default:
      return undefined;
  }
}

/** An army may name a new faction, so it is offered the colours that are left. */
export function factionsForArmy(outline: Table): string[] {
  const own = namesIn(outline, "Faction") ?? [];
  const unused = COLOUR_NAMES.filter((colour) => own.every((name) => name.toLowerCase() !== colour));
  return [...own, ...unused].slice(0, Math.max(own.length, COLOUR_NAMES.length));
}

/** A kind's table, and then those of the kinds that it extends. */
export function lineageOf(outline: Table, kind: string): Table[] {
  const lineage: Table[] = [];
  let table = tableOf(valueAt(outline, ["kinds", kind]));
  while (table && !lineage.includes(table)) {
    lineage.push(table);
    table = tableOf(valueAt(outline, ["kinds", textOf(table.extends) ?? ""]));
  }
  return lineage;
}

// The edits of the text that add, change, copy and delete a thing, with whatever else must change for the scenario to stay valid.

import type { Edit, Path, Table, Value } from "../../tools.js";
import { listOf, namesIn, tablesOf, textOf, valueAt } from "../outline.js";
import { blockOf, centreOfBlock, firstPlace } from "./blocks.js";
import { centreOf, distance, nearestOn, type Point, rounded, segmentsOf } from "./geometry.js";
import { linePatch, moved } from "./reshaping.js";
import { unusedName } from "./sketches.js";
import { isMarch, type Patch, type Plan, type Thing } from "./things.js";

/** A key whose value is the same is left as it was typed. */
export function patching({ path, table }: Pick<Thing, "path" | "table">, patch: Patch): Edit[] {
  const changed = Object.entries(patch).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(table[key]));
  return changed.map(([key, to]) => (to === undefined ? { remove: [...path, key] } : { set: [...path, key], to }));
}

/** A gate that lies along a wall cuts that wall in two, or it would open onto stone. */
export function adding(thing: Thing, plan: Plan, slack: number): { edits: Edit[]; path: Path } {
  const cut = thing.table.gate === true ? plan.things.map((wall) => cutFor(thing, wall, slack)).find(Boolean) : undefined;
  if (!cut) return { edits: patching({ path: thing.path, table: {} }, thing.table), path: thing.path };
  const { wall, before, after } = cut;
  const second = listOf(plan.outline.walls).length;
  const path = ["walls", second + 1];
  const edits = [
    { copy: wall.path },
    ...patching(wall, linePatch(before)),
    ...patching({ path: ["walls", second], table: wall.table }, { ...linePatch(after), name: undefined }),
    ...patching({ path, table: {} }, { ...thing.table, from: before.at(-1), to: after[0], width: wall.table.width }),
  ];
  return { edits, path };
}

function cutFor(gate: Thing, wall: Thing, slack: number): { wall: Thing; before: Point[]; after: Point[] } | undefined {
  if (wall.sort !== "walls" || wall.table.gate === true || wall.shape.type !== "line" || gate.shape.type !== "line") return undefined;
  const { points, width } = wall.shape;
  const ends = gate.shape.points;
  const segments = segmentsOf(points);
  const index = segments.findIndex((segment) => ends.every((end) => distance(nearestOn(segment, end), end) <= width / 2 + slack));
  const segment = segments[index];
  if (!segment) return undefined;
  const [near, far] = ends.map((end) => rounded(nearestOn(segment, end))).sort((a, b) => distance(a, segment[0]) - distance(b, segment[0]));
  if (!near || !far || distance(near, far) === 0) return undefined;
  return { wall, before: [...points.slice(0, index + 1), near], after: [far, ...points.slice(index + 1)] };
}

/** The copy is `shift` away, or as far the other way if the map ends there. A name must be its own. */
export function copying(thing: Thing, plan: Plan, shift: Point): { edits: Edit[]; path: Path } {
  const path = [thing.sort, listOf(plan.outline[thing.sort]).length];
  const name = textOf(thing.table.name);
  const taken = namesIn(plan.outline, thing.sort === "armies" ? "Army" : "Obstacle") ?? [];
  const places = [shift, [-shift[0], -shift[1]] as Point].map((shift) => moved(thing, shift, plan.map) ?? {});
  const place = places.find((patch) => patching(thing, patch).length > 0);
  return { edits: [{ copy: thing.path }, ...patching({ path, table: thing.table }, { ...place, name: name && unusedName(name, taken) })], path };
}

/** Where orders and victories name a thing. They are listed last first, so that removing one moves no other. */
export function referencesTo({ sort, table }: Thing, outline: Table): Path[] {
  const keys = sort === "armies" ? [["army"], ["kill"], ["spawn", "name"]] : [["open"], ["close"], ["demolish"], ["wall"], ["build", "name"]];
  const within = (list: string): Path[] => tablesOf(outline[list]).flatMap((_, index) => keys.map((key) => [list, index, ...key]));
  return [...within("orders"), ...within("victory")].filter((path) => table.name !== undefined && valueAt(outline, path) === table.name).reverse();
}

/** A faction exists by its armies. One that loses its last is declared instead, if anything else still names it. */
export function keepingFactions(before: Table, after: Table): Edit[] {
  const keys = new Set(["faction", "target", "player", "keeper", "winner", "allies", "to"]);
  const mentions = (value: Value | undefined, name: string): boolean =>
    typeof value === "object" && Object.entries(value).some(([key, inner]) => (keys.has(key) && [inner].flat().includes(name)) || mentions(inner, name));
  const left = namesIn(after, "Faction") ?? [];
  const lost = (namesIn(before, "Faction") ?? []).filter((name) => !left.includes(name) && mentions(after, name));
  return lost.map((name) => ({ set: ["factions", name], to: {} }));
}

/** What must change with one key that a form has set or taken out. */
export function consequencesOf(thing: Thing, key: string, value: Value | undefined, plan: Plan): Patch {
  const { sort, table, shape } = thing;
  if (sort === "walls" && key === "gate" && value !== true) return { open: undefined, keeper: table.hp === undefined ? undefined : table.keeper };
  if (sort === "walls" && key === "hp") return { keeper: value === undefined && table.gate !== true ? undefined : (table.keeper ?? namesIn(plan.outline, "Faction")?.[0]) };
  if (sort !== "armies") return {};
  if (key === "faction" && table.target === value) return { target: undefined };
  if (key === "order") return forOrder(thing, value, plan);
  if (shape.type !== "block" || !["kind", "count", "columns", "spacing", "angle"].includes(key)) return {};
  // The block grows or turns about its centre, and stays on the map.
  const changed = { ...table, [key]: value };
  const block = blockOf(changed, plan.radiusOf(textOf(changed.kind)));
  return { at: (block && firstPlace(block, centreOfBlock(shape), plan.map)) ?? table.at };
}

function forOrder({ table, shape }: Thing, order: Value | undefined, plan: Plan): Patch {
  const middle = rounded(centreOf(plan.map));
  const target = order === "charge" ? table.target : undefined;
  // A scattered army takes its goal from `at`, and a block from `to`.
  const goalKey = shape.type === "rect" && (table.to === undefined || order === "line_up") ? "at" : "to";
  if (isMarch(order)) return { target, [goalKey]: table[goalKey] ?? middle };
  const still = { target, to: undefined, formation: undefined, ...(order === "line_up" && { keep_ranks: undefined }) };
  if (shape.type === "block") return still;
  return order === "line_up" ? { ...still, at: table.at ?? middle } : { ...still, at: undefined, angle: undefined, columns: undefined, spacing: undefined };
}

// What each drawing tool makes of a drag.

import type { Table } from "../../tools.js";
import { listOf, namesIn, textOf } from "../outline.js";
import { type Block, firstPlace, unitsAlong } from "./blocks.js";
import { areaOf, boundsOf, centreOf, distance, minus, plus, type Point, type Rect, rounded, wholePlace } from "./geometry.js";
import { MOST_DRAWN } from "./reshaping.js";
import { isMarch, type Plan, type Sort, type Thing } from "./things.js";

export type Tool = "select" | "army" | "wall" | "gate" | "slow" | "wood" | "hold";

/** Each tool's name, its key, and the advice that is shown while it is chosen. */
export const TOOLS: Record<Tool, { name: string; key: string; advice: string }> = {
  select: { name: "Select", key: "v", advice: "Choose a tool to draw, or a thing on the map to change it. Drag the ground to pan." },
  army: { name: "Army", key: "a", advice: "Drag a box to fill it with units." },
  wall: { name: "Wall", key: "w", advice: "Drag from one end to the other. It joins any end that it is near." },
  gate: { name: "Gate", key: "g", advice: "Drag from one end to the other. Along a wall, it makes a gap for itself." },
  slow: { name: "Slow ground", key: "s", advice: "Drag a box. Units walk through it at half speed." },
  wood: { name: "Wood", key: "t", advice: "Drag a box. Trees slow walkers and stop shots." },
  hold: { name: "Area to hold", key: "h", advice: "Drag a box. The faction that holds it alone for long enough wins." },
};

const SORTS: Record<Exclude<Tool, "select">, Sort> = { army: "armies", wall: "walls", gate: "walls", slow: "slow_ground", wood: "woods", hold: "victory" };
/** A drawn wood has a tree for this many square map units. */
const AREA_FOR_A_TREE = 2000;
const HOLD_SECONDS = 20;
/** A click makes a block with this many units a side. */
const CLICKED_SIDE = 8;

/** The new thing that a drag makes, at the end of its list. `recruit` has the faction, the kind and the order for an army. */
export function sketched(tool: Exclude<Tool, "select">, from: Point, to: Point, plan: Plan, recruit: Table): Thing | undefined {
  const start = wholePlace(from, plan.map);
  const end = wholePlace(to, plan.map);
  const box = boundsOf([start, end]);
  const isLine = tool === "wall" || tool === "gate";
  if (isLine ? distance(start, end) === 0 : tool !== "army" && areaOf(box) === 0) return undefined;
  const tables = {
    army: () => army(box, plan, recruit),
    wall: () => ({ from: start, to: end }),
    gate: () => ({ name: unusedName("gate", namesIn(plan.outline, "Obstacle") ?? []), from: start, to: end, gate: true }),
    slow: () => ({ area: box }),
    wood: () => ({ area: box, trees: Math.min(MOST_DRAWN, Math.ceil(areaOf(box) / AREA_FOR_A_TREE)) }),
    hold: () => ({ hold: box, time: HOLD_SECONDS }),
  };
  const table = tables[tool]();
  const sort = SORTS[tool];
  return table && plan.thing(sort, [sort, listOf(plan.outline[sort]).length], table);
}

/** The drag that a click, or the Enter key, stands for. */
export function dragAbout(place: Point, tool: Tool, plan: Plan, recruit: Table): [Point, Point] {
  const half = tool === "army" ? CLICKED_SIDE * plan.radiusOf(textOf(recruit.kind)) : Math.min(plan.map[2], plan.map[3]) / 10;
  const reach: Point = tool === "wall" ? [0, half] : tool === "gate" ? [0, half / 3] : [half, half];
  return [minus(place, reach), plus(place, reach)];
}

/** It faces the middle of the map, across its longer side if that is clearly the longer. */
function army(box: Rect, plan: Plan, recruit: Table): Table | undefined {
  const centre = centreOf(box);
  const [dx, dy] = minus(centreOf(plan.map), centre);
  const width = box[2] - box[0];
  const height = box[3] - box[1];
  const isSquarish = Math.max(width, height) < 1.5 * Math.min(width, height);
  const facesSideways = isSquarish ? Math.abs(dx) >= Math.abs(dy) : height > width;
  const angle = facesSideways ? (dx >= 0 ? 90 : 270) : dy >= 0 ? 180 : 0;
  const radius = plan.radiusOf(textOf(recruit.kind));
  const size = { radius, spacing: 2 * radius };
  const columns = unitsAlong(facesSideways ? height : width, size);
  const rows = unitsAlong(facesSideways ? width : height, size);
  const block: Block = { type: "block", first: centre, angle, columns, rows, ...size };
  const at = columns * rows <= MOST_DRAWN ? firstPlace(block, centre, plan.map) : undefined;
  const { faction, kind, order } = recruit;
  return at && { faction, kind, count: columns * rows, at, angle, columns, order, to: isMarch(order) ? rounded(centreOf(plan.map)) : undefined };
}

export function unusedName(wanted: string, taken: readonly string[]): string {
  const stem = wanted.replace(/ \d+$/, "").slice(0, 56);
  const names = new Set(taken);
  let name = wanted;
  for (let number = 2; names.has(name); number++) name = `${stem} ${number}`;
  return name;
}

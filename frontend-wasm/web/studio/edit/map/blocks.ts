// An army's block. A file gives its first unit and the way that its first row runs, and a hand wants its corners and its facing.

import type { Table } from "../../tools.js";
import { numberOf } from "../outline.js";
import { heading, middle, plus, type Point, pointOf, type Rect, rounded, shiftWithin } from "./geometry.js";

export interface Block {
  type: "block";
  first: Point;
  /** The first row runs this way, in degrees. Further rows lie clockwise of it, and units face away from them. */
  angle: number;
  columns: number;
  rows: number;
  spacing: number;
  radius: number;
}

export function blockOf(army: Table, radius: number): Block | undefined {
  const first = pointOf(army.at);
  const count = Math.max(1, numberOf(army.count) ?? 1);
  const columns = Math.max(1, Math.min(count, numberOf(army.columns) ?? Math.ceil(Math.sqrt(count))));
  const spacing = numberOf(army.spacing) ?? 2 * radius;
  return first && { type: "block", first, angle: numberOf(army.angle) ?? 0, columns, rows: Math.ceil(count / columns), spacing, radius };
}

/** Its corners, from the first unit's and along the front. With no `margin`, they are the centres of units. */
export function cornersOfBlock({ first, angle, columns, rows, spacing }: Block, margin = 0): [Point, Point, Point, Point] {
  const at = (along: number, back: number): Point => plus(plus(first, heading(angle), along), heading(angle + 90), back);
  const width = (columns - 1) * spacing + margin;
  const depth = (rows - 1) * spacing + margin;
  return [at(-margin, -margin), at(width, -margin), at(width, depth), at(-margin, depth)];
}

export function centreOfBlock(block: Block): Point {
  const [first, , last] = cornersOfBlock(block);
  return middle(first, last);
}

/** Where the first unit must stand for a block to be about `centre`, and on the map. */
export function firstPlace(block: Block, centre: Point, map: Rect): Point | undefined {
  const first = rounded(plus(centre, centreOfBlock({ ...block, first: [0, 0] }), -1));
  const shift = shiftWithin(cornersOfBlock({ ...block, first }), [0, 0], map);
  return shift && plus(first, shift);
}

/** The most units in a line of this length, and at least one. */
export function unitsAlong(length: number, { spacing, radius }: Pick<Block, "spacing" | "radius">): number {
  return Math.max(1, Math.round((length - 2 * radius) / Math.max(spacing, 0.5)) + 1);
}

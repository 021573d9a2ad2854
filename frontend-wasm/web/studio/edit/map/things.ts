// The things on the map, as the text describes them.

import type { Simulation } from "leveret";
import { grouped } from "../../page.js";
import type { Path, Table, Value } from "../../tools.js";
import { lineageOf, listOf, numberOf, tableOf, tablesOf, textOf } from "../outline.js";
import { type Schema, schemaAt } from "../schema.js";
import { type Block, blockOf, cornersOfBlock } from "./blocks.js";
import { areaOf, boundsOf, centreOf, cornersOf, distance, dot, heading, minus, nearestOn, type Point, pointOf, type Rect, rectOf, segmentsOf } from "./geometry.js";

/** Each sort of thing is under this key of the scenario. */
export type Sort = "armies" | "walls" | "slow_ground" | "woods" | "forest" | "victory";

/** A rectangle keeps the key that gives it. */
export type Shape = Block | { type: "rect"; key: string; rect: Rect } | { type: "line"; points: Point[]; width: number };

export interface Thing {
  sort: Sort;
  path: Path;
  table: Table;
  shape: Shape;
}

/** Changes to a thing's keys. `undefined` takes a key out. */
export type Patch = Table;

const LISTS = ["armies", "walls", "slow_ground", "woods", "victory"] as const;
const RECT_KEYS: Record<Sort, string> = { armies: "scatter", walls: "area", slow_ground: "area", woods: "area", forest: "area", victory: "hold" };

/** The map and what is on it, at one state of the text. */
export class Plan {
  readonly map: Rect;
  readonly things: Thing[];

  constructor(
    readonly outline: Table,
    private readonly schema: Schema,
    private readonly preview: Simulation | undefined,
  ) {
    const size = tableOf(outline.map);
    this.map = [0, 0, Math.max(1, numberOf(size?.width) ?? 1000), Math.max(1, numberOf(size?.height) ?? 1000)];
    const listed = LISTS.flatMap((sort) => tablesOf(outline[sort]).map((table, index) => this.thing(sort, [sort, index], table)));
    this.things = [...listed, this.thing("forest", ["forest"], tableOf(outline.forest) ?? {})].filter((thing) => thing !== undefined);
  }

  /** A table that gives no place, such as a victory by a time limit, is no thing. */
  thing(sort: Sort, path: Path, table: Table): Thing | undefined {
    const shape = this.#shapeOf(sort, table);
    return shape && { sort, path, table, shape };
  }

  patched(thing: Thing, patch: Patch): Thing {
    return this.thing(thing.sort, thing.path, { ...thing.table, ...patch }) ?? thing;
  }

  #shapeOf(sort: Sort, table: Table): Shape | undefined {
    const key = RECT_KEYS[sort];
    const rect = rectOf(table[key]);
    if (rect) return { type: "rect", key, rect };
    if (sort === "armies") return blockOf(table, this.radiusOf(textOf(table.kind)));
    const points = [table.from, ...listOf(table.through), table.to].map(pointOf);
    const width = numberOf(table.width) ?? this.#usual("walls", "width");
    return points.every((point) => point !== undefined) ? { type: "line", points, width } : undefined;
  }

  #usual(...keys: string[]): number {
    return numberOf(schemaAt(this.schema, keys)?.default) ?? 0;
  }

  radiusOf(kind = "hare"): number {
    const given = lineageOf(this.outline, kind).map((table) => numberOf(table.radius));
    return given.find((radius) => radius !== undefined) ?? this.#usual("kinds", kind, "radius");
  }

  colourOf({ sort, table }: Thing): string {
    const faction = this.preview?.factions.find(({ name }) => name === table.faction);
    return { armies: faction?.colour ?? "#eef0e8", walls: "#d9d4c7", slow_ground: "#7fd0d8", woods: "#8fe07a", forest: "#8fe07a", victory: "#ffe27a" }[sort];
  }

  find(path: Path | undefined): Thing | undefined {
    return this.things.find((thing) => thing.path.join() === path?.join());
  }

  /** The smallest thing at a place, so that an army can be picked out of the wood that it stands in. Of equals, the latest is on top. */
  at(place: Point, slack: number): Thing | undefined {
    const under = this.things.filter(({ shape }) => covers(shape, place, slack)).reverse();
    return under.sort((a, b) => sizeOf(a.shape) - sizeOf(b.shape))[0];
  }
}

/** The points that must lie on the map. */
export function pointsOf(shape: Shape): Point[] {
  return shape.type === "block" ? cornersOfBlock(shape) : shape.type === "rect" ? cornersOf(shape.rect) : shape.points;
}

export function centreOfThing({ shape }: Thing): Point {
  return centreOf(boundsOf(pointsOf(shape)));
}

function covers(shape: Shape, place: Point, slack: number): boolean {
  if (shape.type === "line") {
    return segmentsOf(shape.points).some((segment) => distance(nearestOn(segment, place), place) <= Math.max(shape.width / 2, slack));
  }
  // Measured along a block's own rows and files, it is a rectangle like any other.
  const angle = shape.type === "block" ? shape.angle : 0;
  const local = (point: Point): Point => [dot(minus(point, place), heading(angle)), dot(minus(point, place), heading(angle + 90))];
  const margin = slack / 2 + (shape.type === "block" ? shape.radius : 0);
  const [x0, y0, x1, y1] = boundsOf(pointsOf(shape).map(local));
  return x0 <= margin && y0 <= margin && x1 >= -margin && y1 >= -margin;
}

function sizeOf(shape: Shape): number {
  if (shape.type === "line") return segmentsOf(shape.points).reduce((size, [from, to]) => size + distance(from, to) * shape.width, 0);
  return shape.type === "rect" ? areaOf(shape.rect) : shape.columns * shape.rows * shape.spacing ** 2;
}

/** An army with one of these orders has a place to march to. */
export function isMarch(order: Value | undefined): boolean {
  return order === "move" || order === "advance";
}

/** Where an army marches to, with the key that says so. */
export function goalOf({ sort, table, shape }: Thing): { key: string; place: Point } | undefined {
  const key = table.to === undefined && shape.type === "rect" ? "at" : "to";
  const place = sort === "armies" ? pointOf(table[key]) : undefined;
  return place && { key, place };
}

export function labelOf({ sort, table }: Thing): string {
  const name = textOf(table.name);
  const what = {
    armies: `${grouped(numberOf(table.count) ?? 0)} ${textOf(table.faction) ?? ""} ${textOf(table.kind) ?? "hare"}`,
    walls: table.gate === true ? "gate" : "wall",
    slow_ground: "slow ground",
    woods: `wood of ${grouped(numberOf(table.trees) ?? 0)} trees`,
    forest: "growing forest",
    victory: `area to hold for ${numberOf(table.time) ?? "?"} s`,
  }[sort];
  return name && name !== what ? `${name}: ${what}` : what;
}

// What moving a thing, or dragging one of its handles, does to its keys. Each result lies on the map.

import { numberOf } from "../outline.js";
import { type Block, centreOfBlock, cornersOfBlock, firstPlace, unitsAlong } from "./blocks.js";
import { areaOf, boundsOf, cornersOf, degreesTo, dot, heading, middle, minus, plus, type Point, type Rect, segmentsOf, shiftWithin, wholePlace } from "./geometry.js";
import { goalOf, type Patch, pointsOf, type Thing } from "./things.js";

/** A drag never makes an army or a wood larger than this, which a page can still set up in a moment. */
export const MOST_DRAWN = 200_000;
const FACING_STEP = 5;
const STEM_PIXELS = 30;

export interface Handle {
  role: "corner" | "facing" | "goal" | "bend";
  place: Point;
  /** A handle that stands apart from its thing is joined to it here. */
  foot?: Point;
  /** It gives nothing if the thing would then not fit on the map. */
  dragged(to: Point): Patch | undefined;
}

/** A sum of decimals gains stray digits, which do not belong in the text. */
function shifted(point: Point, shift: Point): Point {
  const [x, y] = plus(point, shift);
  return [Number(x.toFixed(4)), Number(y.toFixed(4))];
}

export function moved({ shape }: Thing, wanted: Point, map: Rect): Patch | undefined {
  const shift = shiftWithin(pointsOf(shape), wanted, map);
  if (!shift) return undefined;
  if (shape.type === "block") return { at: shifted(shape.first, shift) };
  const points = pointsOf(shape).map((point) => shifted(point, shift));
  return shape.type === "rect" ? { [shape.key]: boundsOf(points) } : linePatch(points);
}

export function linePatch(points: Point[]): Patch {
  return { from: points[0], through: points.length > 2 ? points.slice(1, -1) : undefined, to: points.at(-1) };
}

/** `pixel` is the length of one on the map, by which handles keep their distance at any zoom. */
export function handlesOf(thing: Thing, map: Rect, pixel: number): Handle[] {
  const { shape } = thing;
  const onMap = (place: Point): Point => wholePlace(place, map);
  const goal = goalOf(thing);
  const goals: Handle[] = goal ? [{ role: "goal", place: goal.place, dragged: (to) => ({ [goal.key]: onMap(to) }) }] : [];
  if (shape.type === "block") return [facingHandle(shape, map, pixel), ...blockHandles(shape, map), ...goals];
  if (shape.type === "line") return lineHandles(shape.points, thing.table.name === undefined, onMap, pixel);

  const corners = cornersOf(shape.rect);
  const trees = thing.sort === "woods" ? numberOf(thing.table.trees) : undefined;
  const resized = (rect: Rect): Patch => {
    // A wood keeps its density.
    const density = (trees ?? 0) / (areaOf(shape.rect) || Infinity);
    return { [shape.key]: rect, ...(density > 0 && { trees: Math.min(MOST_DRAWN, Math.ceil(density * areaOf(rect))) }) };
  };
  const handles = corners.map((place, index): Handle => ({ role: "corner", place, dragged: (to) => resized(boundsOf([onMap(to), corners[(index + 2) % 4] ?? place])) }));
  return [...handles, ...goals];
}

/** A line with a name is one piece, so it cannot be bent. */
function lineHandles(points: Point[], canBend: boolean, onMap: (place: Point) => Point, pixel: number): Handle[] {
  const ends = points.map((place, index): Handle => ({ role: "corner", place, dragged: (to) => linePatch(points.with(index, onMap(to))) }));
  const bends = segmentsOf(points).map(([from, to], index): Handle => {
    // It stands aside, since the middle of a line is where a hand takes it to move it.
    const foot = middle(from, to);
    const place = plus(foot, heading(degreesTo(minus(to, from)) - 90), STEM_PIXELS * pixel);
    return { role: "bend", place, foot, dragged: (to) => linePatch(points.toSpliced(index + 1, 0, onMap(to))) };
  });
  return canBend ? [...ends, ...bends] : ends;
}

export function turned(block: Block, angle: number, map: Rect): Patch | undefined {
  const inOneTurn = ((angle % 360) + 360) % 360;
  const at = firstPlace({ ...block, angle: inOneTurn }, centreOfBlock(block), map);
  return at && { at, angle: inOneTurn };
}

function facingHandle(block: Block, map: Rect, pixel: number): Handle {
  const [left, right] = cornersOfBlock(block, block.radius);
  const dragged = (to: Point): Patch | undefined => {
    const facing = degreesTo(minus(to, centreOfBlock(block)));
    return turned(block, Math.round(facing / FACING_STEP) * FACING_STEP + 90, map);
  };
  const foot = middle(left, right);
  return { role: "facing", place: plus(foot, heading(block.angle - 90), STEM_PIXELS * pixel), foot, dragged };
}

/** The opposite corner stays, and the block takes as many units as fill it. */
function blockHandles(block: Block, map: Rect): Handle[] {
  const corners = cornersOfBlock(block, block.radius);
  const along = heading(block.angle);
  const back = heading(block.angle + 90);
  return corners.map((place, index) => {
    const fixed = corners[(index + 2) % 4] ?? place;
    const dragged = (to: Point): Patch | undefined => {
      const span = minus(to, fixed);
      const columns = unitsAlong(Math.abs(dot(span, along)), block);
      const rows = unitsAlong(Math.abs(dot(span, back)), block);
      const half = (units: number, way: Point): number => Math.sign(dot(span, way)) * (((units - 1) * block.spacing) / 2 + block.radius);
      const centre = plus(plus(fixed, along, half(columns, along)), back, half(rows, back));
      const at = columns * rows <= MOST_DRAWN ? firstPlace({ ...block, columns, rows }, centre, map) : undefined;
      return at && { count: columns * rows, at, columns };
    };
    return { role: "corner", place, dragged };
  });
}

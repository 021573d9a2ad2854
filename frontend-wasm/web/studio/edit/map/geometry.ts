// Points and rectangles, in map units.

import type { Value } from "../../tools.js";

export type Point = [x: number, y: number];
export type Rect = [x0: number, y0: number, x1: number, y1: number];

function numbersOf(value: Value | undefined, count: number): number[] | undefined {
  return Array.isArray(value) && value.length === count && value.every((item) => typeof item === "number") ? value : undefined;
}

export function pointOf(value: Value | undefined): Point | undefined {
  return numbersOf(value, 2) as Point | undefined;
}

/** A file may give a rectangle's corners in any order. */
export function rectOf(value: Value | undefined): Rect | undefined {
  const [x0, y0, x1, y1] = (numbersOf(value, 4) as Rect | undefined) ?? [];
  return y1 === undefined ? undefined : boundsOf([[x0, y0], [x1, y1]] as Point[]);
}

export function plus([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + times * dx, y + times * dy];
}

export function minus(a: Point, b: Point): Point {
  return plus(a, b, -1);
}

export function dot(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(...minus(a, b));
}

export function middle(a: Point, b: Point): Point {
  return plus(a, minus(b, a), 0.5);
}

/** The way that is so many degrees clockwise from +x, with a length of 1. */
export function heading(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians)];
}

export function degreesTo([x, y]: Point): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

export function rounded([x, y]: Point): Point {
  return [Math.round(x), Math.round(y)];
}

export function clamped([x, y]: Point, [x0, y0, x1, y1]: Rect): Point {
  return [Math.min(Math.max(x, x0), x1), Math.min(Math.max(y, y0), y1)];
}

/** The nearest place on the map whose coordinates are whole. */
export function wholePlace(place: Point, map: Rect): Point {
  return clamped(rounded(place), [0, 0, Math.floor(map[2]), Math.floor(map[3])]);
}

export function boundsOf(points: readonly Point[]): Rect {
  const grown = ([x0, y0, x1, y1]: Rect, [x, y]: Point): Rect => [Math.min(x0, x), Math.min(y0, y), Math.max(x1, x), Math.max(y1, y)];
  return points.reduce(grown, [Infinity, Infinity, -Infinity, -Infinity]);
}

/** Clockwise from the top left, so each is two places from its opposite. */
export function cornersOf([x0, y0, x1, y1]: Rect): [Point, Point, Point, Point] {
  return [[x0, y0], [x1, y0], [x1, y1], [x0, y1]];
}

export function centreOf([x0, y0, x1, y1]: Rect): Point {
  return middle([x0, y0], [x1, y1]);
}

export function areaOf([x0, y0, x1, y1]: Rect): number {
  return (x1 - x0) * (y1 - y0);
}

/** Each pair of neighbours in a line of points. */
export function segmentsOf(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((end, index) => [points[index] ?? end, end]);
}

export function nearestOn([from, to]: [Point, Point], point: Point): Point {
  const along = minus(to, from);
  const share = dot(minus(point, from), along) / (dot(along, along) || 1);
  return plus(from, along, Math.min(1, Math.max(0, share)));
}

/** The nearest to `wanted` of the shifts that leave all the points inside `map`. There is none if they do not fit. */
export function shiftWithin(points: readonly Point[], wanted: Point, map: Rect): Point | undefined {
  const [x0, y0, x1, y1] = boundsOf(points);
  // A sine that should be 0 is not quite, and must not count as being off the map.
  const SLACK = 1e-6;
  const room: Rect = [Math.ceil(map[0] - x0 - SLACK), Math.ceil(map[1] - y0 - SLACK), Math.floor(map[2] - x1 + SLACK), Math.floor(map[3] - y1 + SLACK)];
  return room[0] <= room[2] && room[1] <= room[3] ? clamped(rounded(wanted), room) : undefined;
}

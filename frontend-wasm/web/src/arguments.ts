// Checks what callers pass, since the module would take a wrong value for some other one.

import type { Command } from "./types.js";

const SLOTS = 2 ** 22;

function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

export function finite(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw new TypeError(`\`${name}\` must be a number, not ${shown(value)}`);
}

export function whole(name: string, value: unknown, least = 0, most = 2 ** 32 - 1): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`\`${name}\` must be a whole number from ${least} to ${most}, not ${shown(value)}`);
}

export function unitId(name: string, value: unknown): number {
  return whole(name, value, 0, Number.MAX_SAFE_INTEGER);
}

export function seedOf(value: unknown): bigint | undefined {
  if (value === undefined || value === null) return undefined;
  const isExact = typeof value === "bigint" || typeof value === "string" || Number.isSafeInteger(value);
  const digits = isExact ? String(value).trim() : "";
  if (/^\d{1,20}$/.test(digits) && BigInt(digits) < 2n ** 64n) return BigInt(digits);
  throw new RangeError(`\`seed\` must be a whole number from 0 to ${2n ** 64n - 1n}, not ${shown(value)}`);
}

/** Writes a command as the TOML that the scenario reader takes, so that both give the same messages. */
export function tomlOf(command: Command): string {
  if (typeof command !== "object" || command === null || Array.isArray(command)) {
    throw new TypeError('a command must be an object, such as { faction: "blue", order: "charge" }');
  }
  return pairs(command, 0).join("\n");
}

function pairs(table: object, depth: number): string[] {
  return Object.entries(table)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([key, value]) => `${/^\w+$/.test(key) ? key : JSON.stringify(key)} = ${literal(key, value, depth)}`);
}

function literal(key: string, value: unknown, depth: number): string {
  if (depth > 8) throw new RangeError(`\`${key}\` is nested too deeply`);
  if (key === "unit" || key === "enemy") {
    const id = unitId(key, value);
    return String((BigInt(Math.floor(id / SLOTS)) << 32n) + BigInt(id % SLOTS));
  }
  if (Array.isArray(value)) return `[${value.map((item) => literal(key, item, depth + 1)).join(", ")}]`;
  if (typeof value === "object" && value !== null) return `{ ${pairs(value, depth + 1).join(", ")} }`;
  if (typeof value === "string") return JSON.stringify(value);
  return String(typeof value === "boolean" || typeof value === "bigint" ? value : finite(key, value));
}

// The parts of `leveret schema` that forms and completion read.

import { grouped } from "../page.js";
import type { Value } from "../tools.js";

export interface Schema {
  type: string | string[];
  /** `Faction`, `Kind`, `Army` and `Obstacle` are names of the scenario's. `Point` and `Rectangle` are places. */
  title?: string;
  description?: string;
  /** Only another spelling of a key has this. */
  $comment?: string;
  default?: Value;
  enum?: string[];
  examples?: string[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: string[];
}

/** Where two types are allowed, the first is the usual one. */
export function typeOf({ type }: Schema): string {
  return [type].flat()[0] ?? "";
}

/** A table's keys, in their declared order and in the manual's spelling. */
export function keysOf(schema: Schema | undefined): [string, Schema][] {
  return Object.entries(schema?.properties ?? {}).filter(([, key]) => !key.$comment);
}

/** What stands at the end of some keys. A list on the way stands for its items. */
export function schemaAt(root: Schema, keys: readonly string[]): Schema | undefined {
  const step = (schema: Schema | undefined, key: string): Schema | undefined => {
    const table = schema?.items ?? schema;
    if (table?.properties) return new Map(Object.entries(table.properties)).get(key.toLowerCase().replaceAll("-", "_"));
    return table?.additionalProperties || undefined;
  };
  return keys.reduce(step, root);
}

export function rangeOf(schema: Schema): string {
  const { minimum, exclusiveMinimum, maximum } = schema;
  if (maximum === undefined || !Number.isSafeInteger(Math.round(maximum))) return "";
  const whole = typeOf(schema) === "integer" ? "A whole number " : "";
  const from = exclusiveMinimum === undefined ? `from ${grouped(minimum ?? 0)} to` : `over ${grouped(exclusiveMinimum)}, up to`;
  return `${whole}${from} ${grouped(maximum)}.`.replace(/^./, (letter) => letter.toUpperCase());
}

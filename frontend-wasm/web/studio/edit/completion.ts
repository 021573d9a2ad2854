// Offers the headings, keys and values that may stand at the cursor, from the schema and the scenario's own names.

import { type Completion, type CompletionContext, type CompletionResult, insertCompletionText, startCompletion } from "@codemirror/autocomplete";
import type { Table } from "../tools.js";
import { type Cursor, cursorAfter } from "./cursor.js";
import { factionsForArmy, namesIn } from "./outline.js";
import { keysOf, rangeOf, type Schema, schemaAt, typeOf } from "./schema.js";

export function complete(context: CompletionContext, root: Schema, outline: Table): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const typed = line.text.slice(0, context.pos - line.from);
  const isInQuotes = typed.split('"').length % 2 === 0;
  const word = (isInQuotes ? /"[^"]*$/ : /[\w-]*$/).exec(typed)?.[0] ?? "";
  const from = context.pos - word.length;
  const cursor = cursorAfter(context.state.sliceDoc(0, from));
  const schema = cursor && schemaAt(root, cursor.keys);
  if (!cursor || !schema || (word === "" && !context.explicit && cursor.wants !== "value")) return null;
  if (cursor.wants === "value") {
    // An empty offer after a value would take the Enter that is meant to end the line.
    if (word === "" && !context.explicit && !/=\s*$/.test(typed)) return null;
    const options = valuesFor(cursor, schema, outline, isInQuotes);
    // So would the offer of a word that has been typed in full.
    return options.some(({ label }) => label === word) ? null : { from: isInQuotes ? from + 1 : from, options };
  }
  return { from, options: cursor.wants === "heading" ? headingsIn(cursor, schema, outline) : keysIn(cursor, schema) };
}

function about(schema: Schema): string {
  const usual = schema.default === undefined ? "" : `The default is ${JSON.stringify(schema.default)}.`;
  return [schema.description, rangeOf(schema), usual].filter(Boolean).join(" ");
}

function headingsIn({ keys }: Cursor, schema: Schema, outline: Table): Completion[] {
  if (schema.additionalProperties) return (namesIn(outline, keys[0] === "kinds" ? "Kind" : "Faction") ?? []).map((label) => ({ label }));
  const tables = keysOf(schema.items ?? schema).filter(([, key]) => typeOf(key.items ?? key) === "object");
  return tables.map(([label, key]) => ({ label, info: about(key) }));
}

function keysIn({ taken }: Cursor, schema: Schema): Completion[] {
  const keys = keysOf(schema.items ?? schema).filter(([key]) => !taken.includes(key));
  return keys.map(([label, key]) => ({
    label,
    info: about(key),
    apply(view, _completion, from, to): void {
      const hasEquals = /^\s*=/.test(view.state.sliceDoc(to, to + 20));
      view.dispatch(insertCompletionText(view.state, hasEquals ? label : `${label} = `, from, to));
      if (!hasEquals) startCompletion(view);
    },
  }));
}

function valuesFor({ keys }: Cursor, schema: Schema, outline: Table, isInQuotes: boolean): Completion[] {
  const value = schema.items ?? schema;
  if (typeOf(value) === "boolean") return isInQuotes ? [] : [{ label: "true" }, { label: "false" }];
  const names = keys.join() === "armies,faction" ? factionsForArmy(outline) : namesIn(outline, value.title);
  return (value.enum ?? value.examples ?? names ?? []).map((label, index) => ({
    label,
    // They keep their declared order, and are not sorted by name.
    boost: -Math.min(index, 99),
    apply(view, _completion, from, to): void {
      const quoted = JSON.stringify(label);
      const end = isInQuotes && view.state.sliceDoc(to, to + 1) === '"' ? to + 1 : to;
      view.dispatch(insertCompletionText(view.state, isInQuotes ? quoted.slice(1) : quoted, from, end));
    },
  }));
}

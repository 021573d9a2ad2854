// Makes a form from a table's schema. Each field edits its own key, and an empty one takes the key out.

import { html, nothing, type TemplateResult } from "lit-html";
import { ifDefined } from "lit-html/directives/if-defined.js";
import { live } from "lit-html/directives/live.js";
import type { Edit, Path, Table, Value } from "../tools.js";
import { factionsForArmy, listOf, namesIn, tableOf, valueAt } from "./outline.js";
import { keysOf, rangeOf, type Schema, typeOf } from "./schema.js";

export interface Form {
  outline: Table;
  apply(edits: Edit[]): void;
  /** What a key that is left out comes to, if that is not the schema's default. */
  inherited?(path: Path): Value | undefined;
}

/** One key of a form. */
interface Field {
  form: Form;
  path: Path;
  schema: Schema;
  isRequired: boolean;
}

type Shown = TemplateResult | typeof nothing;

/** The fields for these keys of the table at `path`, or for all its keys. */
export function fieldsOf(form: Form, path: Path, schema: Schema | undefined, keys?: readonly string[]): Shown[] {
  const all = new Map(keysOf(schema));
  return (keys ?? [...all.keys()]).map((key) => {
    const own = all.get(key);
    return own ? show({ form, path: [...path, key], schema: own, isRequired: schema?.required?.includes(key) ?? false }) : nothing;
  });
}

function show(field: Field): Shown {
  const { form, path, schema } = field;
  const isArmys = path.at(-1) === "faction" && path[0] === "armies";
  const choices = schema.enum ?? (isArmys ? factionsForArmy(form.outline) : namesIn(form.outline, schema.title));
  if (choices) return labelled(field, choice(field, choices));
  switch (typeOf(schema)) {
    case "boolean":
      return labelled(field, flag(field));
    case "integer":
    case "number":
      return labelled(field, number(field));
    case "string":
      return labelled(field, text(field, (typed) => typed || undefined));
    case "array":
      return list(field);
    default:
      return schema.properties ? table(field) : schema.additionalProperties ? byName(field, schema.additionalProperties) : nothing;
  }
}

function idOf({ path }: Field): string {
  return `field-${encodeURIComponent(JSON.stringify(path))}`;
}

function ownValue({ form, path }: Field): Value | undefined {
  return valueAt(form.outline, path);
}

function usualValue({ form, path, schema }: Field): Value | undefined {
  return form.inherited?.(path) ?? schema.default;
}

function change({ form, path }: Field, value: Value | undefined): void {
  form.apply([value === undefined ? { remove: path } : { set: path, to: value }]);
}

function meaningOf({ schema }: Field): string {
  return `${schema.description ?? ""} ${rangeOf(schema)}`.trim();
}

/** The schema marks the names of keys with backticks. */
function about(field: Field): TemplateResult {
  const parts = meaningOf(field).split("`");
  return html`<small id="${idOf(field)}-about">${parts.map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}</small>`;
}

function labelled(field: Field, control: TemplateResult): TemplateResult {
  return html`<div class="field ${ownValue(field) === undefined ? "" : "given"}" title=${meaningOf(field).replaceAll("`", "")}>
    <label for=${idOf(field)}>${field.path.at(-1)}</label>${control}${about(field)}
  </div>`;
}

function choice(field: Field, choices: string[]): TemplateResult {
  const own = String(ownValue(field) ?? "");
  const usual = usualValue(field);
  const words = [...new Set([...(field.isRequired && own ? [] : [""]), ...choices, own])];
  const changed = ({ target }: Event): void => change(field, (target as HTMLSelectElement).value || undefined);
  return html`<select id=${idOf(field)} aria-describedby="${idOf(field)}-about" @change=${changed}>
    ${words.map((word) => html`<option value=${word} .selected=${live(word === own)}>${word || (usual === undefined ? "none" : `${usual} (default)`)}</option>`)}
  </select>`;
}

function flag(field: Field): TemplateResult {
  const usual = usualValue(field) ?? false;
  const changed = ({ target }: Event): void => {
    const { checked } = target as HTMLInputElement;
    change(field, checked === usual ? undefined : checked);
  };
  return html`<input id=${idOf(field)} type="checkbox" aria-describedby="${idOf(field)}-about" .checked=${live((ownValue(field) ?? usual) === true)} @change=${changed} />`;
}

/** The wheel would change the number in a field that has the focus, when the reader means to scroll. */
function leave({ target }: Event): void {
  (target as HTMLElement).blur();
}

function number(field: Field): TemplateResult {
  const { minimum, exclusiveMinimum, maximum } = field.schema;
  const changed = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    // The browser gives no value for what is not a number, and that must not take the key out.
    if (input.validity.badInput) input.reportValidity();
    else change(field, input.value === "" ? undefined : input.valueAsNumber);
  };
  return html`<input id=${idOf(field)} type="number" aria-describedby="${idOf(field)}-about" step=${typeOf(field.schema) === "integer" ? 1 : "any"}
    min=${ifDefined(minimum ?? exclusiveMinimum)} max=${ifDefined(maximum)} placeholder=${ifDefined(usualValue(field))} .value=${String(ownValue(field) ?? "")} @change=${changed} @wheel=${leave} />`;
}

/** `read` gives the value that was typed, or an error that refuses it. */
function text(field: Field, read: (typed: string) => Value | undefined | Error): TemplateResult {
  const written = (value: Value | undefined): string => [value ?? ""].flat().join(", ");
  const examples = field.schema.examples ?? field.schema.items?.enum ?? [];
  const changed = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const value = read(input.value.trim());
    input.setCustomValidity(value instanceof Error ? value.message : "");
    if (value instanceof Error) input.reportValidity();
    else change(field, value);
  };
  return html`<input id=${idOf(field)} aria-describedby="${idOf(field)}-about" list="${idOf(field)}-examples" autocomplete="off" autocapitalize="off" spellcheck="false"
      placeholder=${written(usualValue(field))} .value=${written(ownValue(field))} @change=${changed} />
    <datalist id="${idOf(field)}-examples">${examples.map((example) => html`<option value=${example}></option>`)}</datalist>`;
}

function list(field: Field): Shown {
  const item = field.schema.items;
  if (!item || typeOf(item) === "array") return nothing;
  if (item.properties) return tables(field, item);
  const names = (typed: string): Value | undefined => (typed ? typed.split(",").map((part) => part.trim()).filter(Boolean) : undefined);
  // A thing with no place is not on the map, so its fields would go, and the mistake could not be mended there.
  const place = (typed: string): Value | Error => {
    const numbers = typed.split(/[\s,[\]]+/).filter(Boolean).map(Number);
    const isPlace = numbers.length === field.schema.maxItems && numbers.every(Number.isFinite);
    return isPlace ? numbers : new Error(`Write it as ${field.schema.title === "Point" ? "x, y" : "x0, y0, x1, y1"}`);
  };
  return labelled(field, text(field, typeOf(item) === "string" ? names : place));
}

function group(field: Field, heading: TemplateResult | string | number | undefined, contents: unknown): TemplateResult {
  return html`<fieldset class=${ownValue(field) === undefined ? "" : "given"}><legend>${heading}</legend>${about(field)}${contents}</fieldset>`;
}

/** A table that is there at all turns its mechanic on. */
function table(field: Field): TemplateResult {
  const { form, path, schema } = field;
  const isInherited = form.inherited?.(path) !== undefined;
  const isOn = isInherited || ownValue(field) !== undefined;
  const toggled = (): void => form.apply(isOn ? [{ remove: path }] : startOf(path));
  const heading = html`<label><input type="checkbox" .checked=${live(isOn)} ?disabled=${isInherited} @change=${toggled} /> ${path.at(-1)}</label>`;
  return group(field, heading, isOn ? fieldsOf(form, path, schema) : nothing);
}

function tables(field: Field, item: Schema): TemplateResult {
  const { form, path, schema } = field;
  const count = listOf(ownValue(field)).length;
  const name = String(path.at(-1));
  const one = name.replace(/s$/, "");
  const entry = (index: number): TemplateResult => html`<fieldset>
    <legend>${one} ${index + 1}</legend>
    ${fieldsOf(form, [...path, index], item)}
    <button type="button" @click=${() => form.apply([{ remove: count === 1 ? path : [...path, index] }])}>Remove ${one} ${index + 1}</button>
  </fieldset>`;
  const add = html`<button type="button" ?disabled=${count >= (schema.maxItems ?? Infinity)} @click=${() => form.apply(startOf([...path, count]))}>Add to ${name}</button>`;
  return group(field, name, [Array.from({ length: count }, (_, index) => entry(index)), add]);
}

/** A table such as `bonus`, which has a number for each name of the reader's. */
function byName(field: Field, value: Schema): TemplateResult {
  const { form, path } = field;
  const names = Object.keys({ ...tableOf(form.inherited?.(path)), ...tableOf(ownValue(field)) });
  const added = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const name = input.value.trim();
    input.value = "";
    if (name && !names.includes(name)) form.apply([{ set: [...path, name], to: path.at(-1) === "multiplier" ? 1 : 0 }]);
  };
  const entries = names.map((name) => show({ form, path: [...path, name], schema: value, isRequired: false }));
  const add = html`<input aria-label="Add a name to ${path.at(-1)}" placeholder="Add a name…" autocomplete="off" autocapitalize="off" @change=${added} />`;
  return group(field, path.at(-1), [entries, add]);
}

/** The least that makes each of these tables valid. Any other is valid when it is empty. */
const STARTS: Record<string, Table> = { shield: { hp: 10 }, auras: { range: 100, attack: 1 }, skills: { effect: "heal" } };

function startOf(path: Path): Edit[] {
  const start = Object.entries(STARTS[path.findLast((step) => typeof step === "string") ?? ""] ?? {});
  return [{ set: path, to: {} }, ...start.map(([key, to = ""]) => ({ set: [...path, key], to }))];
}

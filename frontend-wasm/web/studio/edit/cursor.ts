// Works out where the cursor is in a scenario. The text there is half typed, so a parser would refuse it.

/** `keys` lead from the top of the scenario to the table in which a key is due, or to the value that is. */
export interface Cursor {
  wants: "heading" | "key" | "value";
  keys: string[];
  /** For a key: those that its table has already, before the cursor. */
  taken: string[];
}

/** A table or a list that is open. A table's `key` has the parts of the key that is being read. */
interface Open {
  isList: boolean;
  keys: string[];
  key: string[];
  hasEquals: boolean;
  taken: string[];
}

const TOKEN = /#[^\n]*|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[\w+-]+|\S|\n/gu;

function table(keys: string[]): Open {
  return { isList: false, keys, key: [], hasEquals: false, taken: [] };
}

/** `before` is the text up to the start of the word at the cursor. In a comment, there is nothing to complete. */
export function cursorAfter(before: string): Cursor | undefined {
  const tokens = before.match(TOKEN) ?? [];
  if (tokens.at(-1)?.startsWith("#")) return undefined;
  const outer: Open[] = [];
  let open = table([]);
  let heading: string[] | undefined;

  for (const token of tokens) {
    const word = /^["']/.test(token) ? token.replace(/^["']|["']$/g, "") : /^[\w+-]/.test(token) ? token : undefined;
    const isValueDue = open.isList || open.hasEquals;
    const endsEntry = token === "," || (token === "\n" && outer.length === 0);
    if (heading) {
      if (word !== undefined) heading.push(word);
      if (token === "\n") {
        open = table(heading);
        heading = undefined;
      }
    } else if (token === "[" && !isValueDue && outer.length === 0) {
      heading = [];
    } else if (token === "[" || token === "{") {
      outer.push(open);
      open = { ...table([...open.keys, ...open.key]), isList: token === "[" };
    } else if (token === "]" || token === "}") {
      open = outer.pop() ?? open;
    } else if (endsEntry) {
      if (open.key.length === 1) open.taken.push(...open.key);
      open.key = [];
      open.hasEquals = false;
    } else if (token === "=") {
      open.hasEquals = true;
    } else if (word !== undefined && !isValueDue) {
      open.key.push(word);
    }
  }
  if (heading) return { wants: "heading", keys: heading, taken: [] };
  const taken = open.key.length === 0 ? open.taken : [];
  return { wants: open.isList || open.hasEquals ? "value" : "key", keys: [...open.keys, ...open.key], taken };
}

// What a key stands for, on any layout.

const NAMED_KEYS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "\u001b",
  Enter: "\r",
  Backspace: "\b",
  Delete: "\u007f",
};
const BRACKETS: Record<string, string> = { BracketLeft: "[", BracketRight: "]" };

/** The character by which the controls know a key. On a layout with no Latin letters, that goes by its position. */
export function meant({ key, code }: KeyboardEvent): string | undefined {
  if (!/^.$/su.test(key)) return NAMED_KEYS[key];
  const latin = /^Key(.)$/.exec(code)?.[1] ?? BRACKETS[code];
  return (key > "~" ? (latin ?? key) : key).toLowerCase()[0];
}

/** The digit at this place in the top row, whatever it types with Shift or on a French layout. */
export function digitAt({ code }: KeyboardEvent): string | undefined {
  return /^Digit(.)$/.exec(code)?.[1];
}

/** What a button's tooltip calls the key that the controls know by this character. */
export function nameOf(key: string): string {
  if (key === " ") return "Space";
  return Object.keys(NAMED_KEYS).find((name) => NAMED_KEYS[name] === key) ?? key.toUpperCase();
}

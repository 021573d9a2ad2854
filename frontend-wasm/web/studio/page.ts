// The page's elements, and the line on which it tells the reader things.

export function find<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no #${id}`);
}

/** Good news goes by itself after this long. A failure stays until the next change, or until it is clicked. */
const NEWS_MILLIS = 8000;
const said = find("said", HTMLElement);
let timer: number | undefined;

export function say(message: string): void {
  clearTimeout(timer);
  said.textContent = message;
  said.classList.remove("failure");
  if (message) timer = window.setTimeout(() => say(""), NEWS_MILLIS);
}

export function complain(error: unknown): void {
  clearTimeout(timer);
  said.textContent = error instanceof Error ? error.message : String(error);
  said.classList.add("failure");
}

said.addEventListener("click", () => say(""));

/** Makes a listener that shows any failure of `work`. */
export function attempting<T>(work: (event: T) => Promise<void> | void): (event: T) => Promise<void> {
  return async (event) => {
    try {
      await work(event);
    } catch (error) {
      complain(error);
    }
  };
}

/** Makes a row of buttons into a choice of one. Call the result to choose for the reader. */
export function makeSwitch(id: string, chosen: (value: string) => void): (value: string) => void {
  const buttons = [...find(id, HTMLElement).querySelectorAll("button")];
  const choose = (value: string): void => {
    for (const button of buttons) button.ariaPressed = String(button.value === value);
    chosen(value);
  };
  for (const button of buttons) button.addEventListener("click", () => choose(button.value));
  return choose;
}

export function grouped(number: number): string {
  return number.toLocaleString("en", { maximumFractionDigits: 4 });
}

// What the element is made of: a canvas, a message, a timeline and a row of buttons.

import type { Link } from "../types.js";
import { nameOf } from "./keys.js";
import { PlayPanels } from "./play-panels.js";

const STYLE = `
:host { display: block; position: relative; aspect-ratio: 16 / 9; min-width: 0; min-height: 160px; max-width: 100%;
  /* A flex or grid parent sizes it by its contents, so it claims to be as wide as there could be room for. */
  contain: strict; contain-intrinsic-width: 100vw;
  background: #161a18; color: #eef0e8; font: 13px/1.3 system-ui, sans-serif; }
:host([play]), :host([lockstep]) { width: 100%; min-height: min(560px, 90vh); max-height: 100dvh; }
/* On a phone the buttons take several rows, which would leave a strip of the battle. */
@media (max-width: 520px) {
  :host(:not([controls="none"])) { aspect-ratio: 1; }
  :host([controls="minimal"]) { aspect-ratio: 4 / 3; }
}
:host([controls="minimal"]) .buttons:not(.play) button:not([data-key=" "], [data-key="t"], [data-key="0"], [data-key="f"]) { display: none; }
canvas.playing { touch-action: none; }
:host([hidden]), [hidden] { display: none !important; }
.frame { container-type: inline-size; position: absolute; inset: 0; display: flex; flex-direction: column; }
.field { position: relative; flex: 1 1 0; min-height: 0; }
canvas { display: block; width: 100%; height: 100%; outline: 0; user-select: none; -webkit-user-select: none; }
canvas.engaged { touch-action: none; }
.frame:has(canvas.engaged)::after { content: ""; position: absolute; inset: 0; border: 1px solid #c8ff9b66; pointer-events: none; }
.bar { display: flex; flex-wrap: wrap; justify-content: center; gap: 3px; padding: 4px; background: #121714; }
button { min-width: 32px; min-height: 30px; padding: 0 8px; border: 0; border-radius: 4px; background: #2a302b; color: inherit; font: inherit; cursor: pointer; }
button:hover { background: #3c443d; }
button:focus-visible { outline: 2px solid #c8ff9b; }
button[aria-pressed="true"] { background: #455639; color: #c8ff9b; }
button:disabled { opacity: 0.4; cursor: default; }
.buttons { display: contents; }
.own { display: flex; flex: 1 0 100%; flex-wrap: wrap; justify-content: center; gap: 3px; }
.own:empty { display: none; }
:is(.play, .own) button { min-width: 36px; min-height: 34px; }
[data-key=" "] { min-width: 56px; }
@container (max-width: 420px) { .buttons:not(.play) button { padding: 0 4px; font-size: 12px; } }
/* These change their labels, and must not move their neighbours from under a finger. */
.play [data-key="f"] { width: 7em; }
.play [data-key=" "] { width: 4.6em; }
.play [data-key="t"] { width: 3.6em; }
input { flex: 1 0 96%; accent-color: #c8ff9b; }
pre { position: absolute; inset: 8px 8px auto; margin: 0; padding: 8px; max-height: 60%; overflow: auto; background: #121714ee; color: #ffb4a0; white-space: pre-wrap; overflow-wrap: anywhere; }
pre span { white-space: pre; }
.hint { position: absolute; inset: 52px 8px auto; width: fit-content; margin: auto; padding: 6px 10px; background: #121714e0; font-size: 14px; white-space: pre-line; pointer-events: none; }
.hint.low { top: 40%; }
.result { position: absolute; inset: 0; display: flex; flex-wrap: wrap; justify-content: center; align-content: safe center; gap: 12px 32px; padding: 12px; overflow: auto; outline: 0; background: #121714; font-size: 14px; }
.result :is(h2, p) { width: 100%; margin: 0; text-align: center; overflow-wrap: anywhere; }
.result :is(p, figcaption) { color: #9ca894; }
.result :is(th, td) { padding: 1px 8px; text-align: end; }
.result tr :first-child { text-align: start; }
.result table { align-self: start; }
.result figure { flex: 0 1 420px; margin: 0; text-align: center; }
.result svg { width: 100%; height: 150px; overflow: visible; border: solid #4e5a4a; border-width: 0 0 1px 1px; box-sizing: border-box; }
.result polyline { fill: none; stroke-width: 2; vector-effect: non-scaling-stroke; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

const ESCAPE = "\u001b";

/** Each button's key, its face, and what it does. */
const BUTTONS: readonly (readonly [key: string, face: string, label: string])[] = [
  [" ", "Run", "Run"],
  ["n", "Step", "Step one tick"],
  ["t", "1×", "Change speed"],
  ["0", "Restart", "Restart"],
  ["-", "−", "Zoom out"],
  ["+", "+", "Zoom in"],
  ["f", "Map", "Show the whole map"],
  ["b", "Select", "Select by dragging a box"],
  ["c", "Charge", "Charge with the selection"],
  ["h", "Hold", "Hold with the selection"],
  [ESCAPE, "None", "Select none"],
  ["k", "Save", "Save the battle"],
  ["l", "Load", "Load the last save"],
  ["o", "Record", "Start or end a recording"],
  ["?", "?", "List the keys"],
];

/** For each seat, these buttons would do nothing at a server. */
const NOT_FOR = { host: "0klo", player: "0klo nt", spectator: "0klo ntbch" };

function part<K extends keyof HTMLElementTagNameMap>(tag: K, attributes: Record<string, string>): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export class Shadow {
  readonly canvas = part("canvas", { tabindex: "0", role: "application", "aria-label": "Battle", part: "canvas" });
  readonly bar = part("div", { class: "bar", role: "group", "aria-label": "Battle controls", part: "controls" });
  readonly #mistake = part("pre", { role: "alert", hidden: "", part: "error" });
  readonly #spoken = part("div", { class: "spoken", role: "status" });
  readonly #timeline = part("input", { type: "range", "aria-label": "Tick of the recording", hidden: "" });
  readonly #buttons = new Map<string, HTMLButtonElement>();
  readonly #viewerButtons = part("div", { class: "buttons" });
  readonly #playButtons = part("div", { class: "buttons play" });
  readonly #gameButtons = part("div", { class: "own", part: "game-buttons" });
  readonly #hint = part("div", { class: "hint", role: "status", hidden: "", part: "hint" });
  readonly #result = part("section", { class: "result", "aria-label": "Result", tabindex: "0", hidden: "", part: "result" });
  readonly playPanels: PlayPanels;

  constructor(host: HTMLElement, press: (key: string) => void, pressInGame: (code: string, key: string) => void, seek: (tick: number) => void) {
    const parts = { canvas: this.canvas, viewerButtons: this.#viewerButtons, buttons: this.#playButtons, gameButtons: this.#gameButtons, hint: this.#hint, result: this.#result };
    this.playPanels = new PlayPanels(parts, pressInGame);
    this.#timeline.addEventListener("input", () => seek(this.#timeline.valueAsNumber));
    for (const [key, face, label] of BUTTONS) {
      const name = nameOf(key);
      const button = part("button", { type: "button", "data-key": key, "aria-label": label, "aria-keyshortcuts": name, title: `${label} (${name})` });
      button.textContent = face;
      button.addEventListener("click", () => press(key));
      this.#buttons.set(key, button);
    }
    const root = host.attachShadow({ mode: "open" });
    const frame = part("div", { class: "frame" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    this.#viewerButtons.append(...this.#buttons.values());
    this.bar.append(this.#timeline, this.#gameButtons, this.#viewerButtons, this.#playButtons);
    const field = part("div", { class: "field" });
    field.append(this.canvas, this.#hint, this.#result);
    frame.append(field, this.bar, this.#mistake, this.#spoken);
    root.append(frame);
  }

  showError(message: string): void {
    // A line of carets must stay under the line that it quotes, so those two do not wrap.
    const lines = message.split(/(?<=\n)/).map((line) => (/^[ \d]+\|/.test(line) ? Object.assign(part("span", {}), { textContent: line }) : line));
    this.#mistake.replaceChildren(...lines);
    this.#mistake.hidden = !message;
  }

  /** Moves the hint clear of a notice, which the engine writes at the top of the picture. */
  lowerHint(isLow: boolean): void {
    this.#hint.classList.toggle("low", isLow);
  }

  showTimeline(ticks: { first: number; last: number } | undefined, now: number): void {
    this.#timeline.hidden = !ticks;
    if (ticks) Object.assign(this.#timeline, { min: ticks.first, max: ticks.last, value: now });
  }

  /** Tells a screen reader who has won, or with `undefined` takes that back. */
  announce(winners: string[] | undefined): void {
    const message = winners === undefined ? "" : winners.length === 0 ? "A draw" : `Won by ${winners.join(" and ")}`;
    if (this.#spoken.textContent !== message) this.#spoken.textContent = message;
  }

  reflect(state: { running: boolean; speedPercent: number; boxing: boolean; anySelected: boolean; recording: boolean; seat: Link["seat"] | undefined }): void {
    const run = state.running ? "Pause" : "Run";
    const speed = `${state.speedPercent / 100}×`;
    for (const [key, button] of this.#buttons) {
      const [face, label] = key === " " ? [run, run] : key === "t" ? [speed, `Change speed, now ${speed}`] : [];
      if (face && label && button.textContent !== face) {
        button.textContent = face;
        button.ariaLabel = button.title = label;
      }
      if (key === "b") button.ariaPressed = String(state.boxing);
      if (key === "o") button.ariaPressed = String(state.recording);
      if (key === "c" || key === "h" || key === ESCAPE) button.disabled = !state.anySelected;
      button.hidden = state.seat !== undefined && NOT_FOR[state.seat].includes(key);
    }
  }
}

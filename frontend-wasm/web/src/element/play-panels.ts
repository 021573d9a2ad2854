// A game's own buttons, and the buttons, the advice and the result of play mode. The engine says what is in each.

import type { Engine } from "../../generated/engine.js";
import { Builder } from "../builder.js";
import { nameOf } from "./keys.js";
import { showResult } from "./result.js";

/** The engine knows a button of play mode by its key plus this, so that it is not taken for the key itself. */
const PLAY_BUTTONS = 0xf0000;

interface ButtonContents {
  key: number;
  label: string;
  isOn: boolean | null;
  isEnabled: boolean;
}

/** Outside play mode, all of this is empty but the game's buttons. */
interface PanelContents {
  hint: string;
  result: string;
  buttons: ButtonContents[];
  gameButtons: ButtonContents[];
  strengths: number[];
}

export class PlayPanels {
  #buttons = "";
  #result = "";

  constructor(
    private readonly parts: Record<"canvas" | "viewerButtons" | "buttons" | "gameButtons" | "hint" | "result", HTMLElement>,
    private readonly press: (code: string, key: string) => void,
  ) {}

  /** `viewerHint` is the advice to show outside play mode. */
  show(engine: Engine, viewerHint: string): void {
    const [contents] = Builder.collect<PanelContents>((out) => engine.play_panels(out));
    if (!contents) return;
    const { parts } = this;
    const { result, buttons, gameButtons, strengths } = contents;
    const hint = buttons.length > 0 ? contents.hint : viewerHint;
    const listed = JSON.stringify([buttons, gameButtons]);
    if (listed !== this.#buttons) {
      this.#showButtons(parts.buttons, buttons, PLAY_BUTTONS);
      this.#showButtons(parts.gameButtons, gameButtons, 0);
    }
    if (hint !== parts.hint.textContent) parts.hint.textContent = hint;
    if (result !== this.#result) showResult(parts.result, result, strengths);
    parts.canvas.classList.toggle("playing", buttons.length > 0);
    parts.viewerButtons.hidden = buttons.length > 0;
    parts.hint.hidden = hint === "";
    parts.result.hidden = result === "";
    this.#buttons = listed;
    this.#result = result;
  }

  #showButtons(bar: HTMLElement, buttons: ButtonContents[], offset: number): void {
    // The elements are used again, so that one keeps the focus when its label changes.
    while (bar.children.length > buttons.length) bar.lastChild?.remove();
    buttons.forEach(({ key: code, label, isOn, isEnabled }, index) => {
      const key = String.fromCodePoint(code);
      const shortcut = nameOf(key);
      const button = (bar.children[index] ?? bar.appendChild(document.createElement("button"))) as HTMLButtonElement;
      button.type = "button";
      button.dataset.key = key;
      button.textContent = label;
      button.title = `${label} (${shortcut})`;
      button.ariaKeyShortcuts = shortcut;
      button.ariaPressed = isOn === null ? null : String(isOn);
      button.disabled = !isEnabled;
      button.onclick = (): void => this.press(String.fromCodePoint(offset + code), key);
    });
  }
}

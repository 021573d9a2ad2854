// The buttons, the advice and the result of play mode. The engine says what is in each.

import type { Engine } from "../../generated/engine.js";
import { Builder } from "../builder.js";
import { showResult } from "./result.js";

const KEY_NAMES: Record<string, string> = { " ": "Space", "\b": "Backspace", "\r": "Enter", "\u001b": "Escape" };

/** Outside play mode, all of this is empty. */
interface PanelContents {
  hint: string;
  result: string;
  buttons: { key: number; label: string; isOn: boolean | null; isEnabled: boolean }[];
  strengths: number[];
}

export class PlayPanels {
  #buttons = "";
  #result = "";

  constructor(
    private readonly parts: Record<"viewerButtons" | "buttons" | "hint" | "result", HTMLElement>,
    private readonly press: (key: string) => void,
  ) {}

  show(engine: Engine): void {
    const [contents] = Builder.collect<PanelContents>((out) => engine.play_panels(out));
    if (!contents) return;
    const { parts } = this;
    const { hint, result, buttons, strengths } = contents;
    const listed = JSON.stringify(buttons);
    if (listed !== this.#buttons) this.#showButtons(buttons);
    if (hint !== parts.hint.textContent) parts.hint.textContent = hint;
    if (result !== this.#result) showResult(parts.result, result, strengths);
    parts.viewerButtons.hidden = buttons.length > 0;
    parts.hint.hidden = hint === "";
    parts.result.hidden = result === "";
    this.#buttons = listed;
    this.#result = result;
  }

  #showButtons(buttons: PanelContents["buttons"]): void {
    const bar = this.parts.buttons;
    // The elements are used again, so that one keeps the focus when its label changes.
    while (bar.children.length > buttons.length) bar.lastChild?.remove();
    buttons.forEach(({ key: code, label, isOn, isEnabled }, index) => {
      const key = String.fromCodePoint(code);
      const shortcut = KEY_NAMES[key] ?? key.toUpperCase();
      const button = (bar.children[index] ?? bar.appendChild(document.createElement("button"))) as HTMLButtonElement;
      button.type = "button";
      button.textContent = label;
      button.title = `${label} (${shortcut})`;
      button.ariaKeyShortcuts = shortcut;
      button.ariaPressed = isOn === null ? null : String(isOn);
      button.disabled = !isEnabled;
      button.onclick = (): void => this.press(key);
    });
  }
}

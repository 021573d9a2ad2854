// The buttons of play mode. The engine says which there are.

/** Keeps an element's children equal to the engine's list of buttons. */
export class PlayBar {
  #shown = "";

  constructor(
    private readonly bar: HTMLElement,
    private readonly press: (key: string) => void,
  ) {}

  /** `list` has a line for each button. Tabs part its key, the key's name, its label, whether it is on, and whether it is enabled. */
  show(list: string): void {
    if (list === this.#shown) return;
    this.#shown = list;
    const lines = list.split("\n").slice(0, -1);
    // The buttons are used again, so that one keeps the focus when its label changes.
    while (this.bar.children.length > lines.length) this.bar.lastChild?.remove();
    lines.forEach((line, index) => {
      const [key = "", name = "", label = "", isOn = "", isEnabled = ""] = line.split("\t");
      const button = (this.bar.children[index] ?? this.bar.appendChild(document.createElement("button"))) as HTMLButtonElement;
      button.type = "button";
      button.textContent = label;
      button.title = `${label} (${name})`;
      button.ariaKeyShortcuts = name;
      button.ariaPressed = isOn || null;
      button.disabled = isEnabled !== "true";
      button.onclick = (): void => this.press(key);
    });
  }
}

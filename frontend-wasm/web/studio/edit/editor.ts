// Edit mode: joins the text, the map and the forms.

import { html, nothing, render } from "lit-html";
import { meant } from "../../src/element/keys.js";
import { find } from "../page.js";
import type { Change, Project } from "../project.js";
import { loadTools, type Tools } from "../tools.js";
import { complete } from "./completion.js";
import { KindForms } from "./kinds.js";
import { MapEditor } from "./map/map-editor.js";
import { type Cause, TextEditor } from "./text.js";
import { Workbench } from "./workbench.js";

const TYPING_MILLIS = 250;
/** While the reader types, the editor waits this long before it scrolls away to a mistake elsewhere. */
const SCROLL_MILLIS = 1500;

export async function openEditor(project: Project): Promise<Editor> {
  return new Editor(project, await loadTools());
}

class Editor {
  readonly #text: TextEditor;
  readonly #bench: Workbench;
  readonly #undo = find("undo", HTMLButtonElement);
  readonly #redo = find("redo", HTMLButtonElement);
  #isShown = false;
  #isStale = true;
  #cause: Cause = "edited";
  #timer: number | undefined;

  constructor(
    private readonly project: Project,
    tools: Tools,
  ) {
    this.#text = new TextEditor(find("text", HTMLElement), (context) => complete(context, this.#bench.schema, this.#bench.outline), (text, cause) => {
      this.#cause = cause;
      project.setText(text, cause === "edited" ? "edited" : "typed");
    });
    this.#bench = new Workbench(project, tools, this.#text);
    new MapEditor(this.#bench);
    new KindForms(this.#bench);
    this.#bench.listen(() => this.#showMistake());
    this.#undo.addEventListener("click", () => this.#text.undo());
    this.#redo.addEventListener("click", () => this.#text.redo());
    addEventListener("keydown", (event) => this.#undoByKey(event));
    // A gesture must not work from an outline that typing has made stale.
    find("text", HTMLElement).addEventListener("focusout", () => this.#catchUp());
    project.listen((change) => this.#follow(change));
    this.#follow("opened");
  }

  /** While it is hidden, it puts off reading a scenario, which for a million units takes a while. */
  setShown(isShown: boolean): void {
    this.#isShown = isShown;
    this.#catchUp();
  }

  #follow(change: Change): void {
    if (change === "opened") {
      this.#cause = "edited";
      this.#text.open(this.project.battle.text);
      this.#bench.reset();
    }
    // A disabled button would drop the focus of someone who presses it once too often.
    this.#undo.ariaDisabled = String(!this.#text.canUndo);
    this.#redo.ariaDisabled = String(!this.#text.canRedo);
    this.#isStale = true;
    clearTimeout(this.#timer);
    if (change === "typed" || change === "seed") this.#timer = window.setTimeout(() => this.#catchUp(), TYPING_MILLIS);
    else this.#catchUp();
  }

  #catchUp(): void {
    if (!this.#isShown || !this.#isStale) return;
    this.#isStale = false;
    void this.#bench.refresh();
  }

  /** The text and the fields have these keys of their own. */
  #undoByKey(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest(".cm-editor, input:not([type=checkbox])") !== null;
    if (!this.#isShown || isTyping || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = meant(event);
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) this.#text.undo();
    else this.#text.redo();
  }

  #showMistake(): void {
    // The text has changed again, and the next reading will say where the mistake is now.
    if (this.#isStale) return;
    const { mistake } = this.#bench;
    const line = mistake?.line;
    const panel = find("mistake", HTMLElement);
    const upgrade = (): void => void this.#bench.apply([{ set: ["rules_version"], to: 2 }]);
    const contents = html`
      <pre>${mistake?.message}</pre>
      <div class="row">
        ${mistake && line !== undefined ? html`<button type="button" @click=${() => this.#text.goTo(mistake)}>Go to line ${line}</button>` : nothing}
        ${mistake?.message.includes("`rules_version = 2`") ? html`<button type="button" @click=${upgrade}>Use version 2 of the rules</button>` : nothing}
      </div>
    `;
    render(contents, panel);
    panel.hidden = !mistake;
    find("trouble", HTMLElement).textContent = mistake?.message.split("\n")[0] ?? "";
    this.#text.mark(mistake);
    clearTimeout(this.#timer);
    if (line !== undefined) this.#timer = window.setTimeout(() => this.#text.scrollTo(line), this.#cause === "keystroke" ? SCROLL_MILLIS : 0);
  }
}

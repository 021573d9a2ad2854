// What the map and the forms know of the scenario. All of it follows from the text, and they change nothing but the text.

import type { ScenarioError, Simulation } from "leveret";
import { complain } from "../page.js";
import { type Project, simulate } from "../project.js";
import type { Edit, Path, Table, Tools } from "../tools.js";
import type { Schema } from "./schema.js";
import type { TextEditor } from "./text.js";

export class Workbench {
  readonly schema: Schema;
  /** The text's values, from when it was last TOML. */
  outline: Table = {};
  /** Why the text cannot be edited for the reader just now, if it cannot. */
  unreadable: string | undefined;
  /** The battle at its start, from when the scenario was last valid. */
  preview: Simulation | undefined;
  mistake: ScenarioError | undefined;
  /** This counts the scenarios that have been opened, so that views can tell a new one from a changed one. */
  opened = 0;
  #checks = 0;
  readonly #listeners: (() => void)[] = [];

  constructor(
    private readonly project: Project,
    readonly tools: Tools,
    private readonly editor: TextEditor,
  ) {
    this.schema = tools.schema() as Schema;
  }

  get text(): string {
    return this.project.battle.text;
  }

  listen(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Makes some edits as one step of the history, and says whether it could. */
  apply(edits: readonly Edit[]): boolean {
    try {
      if (this.unreadable) throw new Error(this.unreadable);
      this.editor.change(this.tools.edit(this.text, edits));
      return true;
    } catch (error) {
      complain(error);
      return false;
    }
  }

  /** The outline that some edits would give. */
  outlineAfter(edits: readonly Edit[]): Table {
    return this.unreadable ? this.outline : this.tools.outline(this.tools.edit(this.text, edits));
  }

  reveal(path: Path): void {
    const line = this.tools.lineOf(this.text, path);
    if (line !== undefined) this.editor.reveal(line);
  }

  /** Forgets the last scenario, so that nothing of it is shown for one that cannot be read. */
  reset(): void {
    this.opened++;
    this.outline = {};
    this.preview?.free();
    this.preview = undefined;
  }

  /** Reads the text at once. The engine's view of it follows, when its files have been found. */
  async refresh(): Promise<void> {
    const turn = ++this.#checks;
    try {
      this.outline = this.tools.outline(this.text);
      this.unreadable = undefined;
    } catch (error) {
      const isOverflow = (error as Error).message.includes("overflow");
      this.unreadable = isOverflow ? "The text has a number over 2⁶³. Put it in quotes, and the map and the forms can edit the text." : "Mend the mistake in the text first.";
    }
    const source = await this.project.source();
    if (turn !== this.#checks) return;
    try {
      const preview = simulate(source);
      this.preview?.free();
      this.preview = preview;
      this.mistake = undefined;
      preview.checkSprites();
    } catch (error) {
      this.mistake = error as ScenarioError;
    }
    for (const listener of this.#listeners) listener();
  }
}

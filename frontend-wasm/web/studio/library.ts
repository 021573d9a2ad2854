// The choice of scenario: the built-in ones, and the reader's drafts. Any change to a scenario is kept as a draft.

import { Simulation } from "leveret";
import { html, render, type TemplateResult } from "lit-html";
import { BLANK } from "./blank.js";
import { allDrafts, deleteDraft, type Draft, draftWith, keep, keepDraft, keepPictures, newDraftId, picturesOf, recall } from "./drafts.js";
import { attempting, complain, find } from "./page.js";
import type { Battle, Change, Project } from "./project.js";

const FRONT_DOOR = "siege";
const NEW = "new";
const LAST_CHOICE = "leveret-choice";
const NOT_KEPT = "This browser cannot keep the draft. Download the scenario before you leave it.";

export class Library {
  readonly #choice = find("choice", HTMLSelectElement);
  readonly #discard = find("discard", HTMLButtonElement);
  readonly #builtIn = Simulation.scenarios();
  /** A built-in name, a draft's id, or nothing for a battle from a link, a save or a recording. */
  #chosen = "";
  /** The draft as this page last read or wrote it. */
  #draft: Draft | undefined;
  #file: string | undefined;
  #isUnkept = false;

  constructor(
    private readonly project: Project,
    private readonly onNew: () => void,
  ) {
    project.listen((change) => this.#follow(change));
    this.#choice.addEventListener("change", () => void this.#pick(this.#choice.value));
    this.#discard.addEventListener("click", attempting(() => this.#delete()));
    addEventListener("storage", () => this.#show());
    addEventListener("beforeunload", (event) => this.#isUnkept && event.preventDefault());
  }

  readonly #pick = attempting(async (chosen: string) => {
    if ((await this.choose(chosen)) && chosen === NEW) this.onNew();
  });

  /** The gallery repeats the list with a line on each battle. Its buttons are no stops for Tab, since the list is one. */
  #showGallery(): void {
    const entry = (chosen: string, title: string, summary: string): TemplateResult => {
      const pick = async (): Promise<void> => {
        await this.#pick(chosen);
        scrollTo(0, 0);
      };
      return html`<button type="button" tabindex="-1" aria-current=${chosen === this.#chosen} @click=${pick}><b>${title}</b> <small>${summary}</small></button>`;
    };
    const entries = this.#builtIn.map(({ name, summary }) => entry(name, name, summary));
    render([entry(NEW, "Draw your own", "Start from an empty map"), entries], find("gallery", HTMLElement));
  }

  /** Opens what this tab last had, or else what any tab last had. */
  async resume(): Promise<void> {
    type Last = { chosen: string; seed: string };
    const last = recall<Last>(() => sessionStorage, LAST_CHOICE) ?? recall<Last>(() => localStorage, LAST_CHOICE);
    if (!(await this.choose(last?.chosen ?? "", last?.seed))) await this.choose(FRONT_DOOR);
  }

  /** Says whether there was such a scenario, and the reader let it be opened. */
  async choose(chosen: string, seed?: string): Promise<boolean> {
    const draft = draftWith(chosen);
    const text = draft?.text ?? (chosen === NEW ? BLANK : this.#builtIn.find(({ name }) => name === chosen)?.text);
    const pictures = draft ? await picturesOf(draft) : new Map();
    return text !== undefined && this.#open({ text, seed: seed ?? draft?.seed ?? "", pictures }, chosen, draft);
  }

  /** A link to what is already here opens that, so that its pictures and its place in the list are kept. */
  async openLinked(text: string, seed: string): Promise<void> {
    const known = this.#builtIn.find((known) => known.text === text)?.name ?? allDrafts().find((draft) => draft.text === text)?.id;
    if (known) await this.choose(known, seed);
    else this.#open({ text, seed, pictures: new Map() }, "");
  }

  /** A scenario from a file becomes a draft at once. A save or a recording does only when its text is changed. */
  openFile(battle: Battle, name: string): boolean {
    const twin = battle.stored ? undefined : allDrafts().find(({ text }) => text === battle.text);
    if (!this.#open(battle, twin?.id ?? "", twin)) return false;
    this.#file = name;
    if (!battle.stored) this.#follow("pictures");
    return true;
  }

  #open(battle: Battle, chosen: string, draft?: Draft): boolean {
    if (this.#isUnkept && !confirm("This browser could not keep your changes. Leave them?")) {
      this.#show();
      return false;
    }
    this.#isUnkept = false;
    this.#chosen = chosen;
    this.#draft = draft;
    this.#file = draft?.file;
    this.project.open(battle);
    return true;
  }

  #follow(change: Change): void {
    if (change !== "opened" && (change !== "seed" || this.#draft)) this.#keep(change === "pictures");
    const last = { chosen: this.#chosen, seed: this.project.battle.seed };
    if (this.#chosen) for (const storage of [(): Storage => sessionStorage, (): Storage => localStorage]) keep(storage, LAST_CHOICE, last);
    this.#show();
  }

  #keep(hasNewPictures: boolean): void {
    const { text, seed, pictures } = this.project.battle;
    // If another tab has changed the draft meanwhile, each keeps its own.
    const own = this.#draft && draftWith(this.#draft.id)?.text === this.#draft.text ? this.#draft : undefined;
    const draft = { id: own?.id ?? newDraftId(), text, seed, file: this.#file, hasPictures: pictures.size > 0, changedAt: Date.now() };
    this.#isUnkept = !keepDraft(draft);
    if (this.#isUnkept) return complain(NOT_KEPT);
    this.#draft = draft;
    this.#chosen = draft.id;
    if (draft.hasPictures && (hasNewPictures || !own)) keepPictures(draft.id, pictures).catch(() => complain("This browser cannot keep the pictures. Open them again next time."));
  }

  async #delete(): Promise<void> {
    if (!this.#draft || !confirm(`Delete the draft "${nameIn(this.#draft.text)}"? This cannot be undone.`)) return;
    await deleteDraft(this.#draft);
    await this.choose(FRONT_DOOR);
    this.#choice.focus();
  }

  #show(): void {
    const { text, stored } = this.project.battle;
    const drafts = allDrafts();
    const when = (time: number): string => new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "medium" });
    const options = html`
      ${this.#chosen ? "" : html`<option value="">${stored?.name ?? nameIn(text)}</option>`}
      <option value=${NEW}>A new battle</option>
      <optgroup label="Your drafts" ?hidden=${drafts.length === 0}>
        ${drafts.map(({ id, text, file, changedAt }) => html`<option value=${id}>${nameIn(text)} (draft${file ? ` of ${file}` : ""}, ${when(changedAt)})</option>`)}
      </optgroup>
      <optgroup label="Built in">${this.#builtIn.map(({ name }) => html`<option>${name}</option>`)}</optgroup>
    `;
    render(options, this.#choice);
    this.#choice.value = this.#chosen;
    this.#showGallery();
    this.#discard.hidden = !this.#draft;
    const summary = this.#builtIn.find(({ name }) => name === this.#chosen)?.summary;
    find("summary", HTMLElement).textContent = summary ?? (this.#draft && !this.#isUnkept ? "Your draft is kept in this browser." : "");
  }
}

/** Finds the name even in a text that cannot be read, such as one that was left half typed. */
export function nameIn(text: string): string {
  const topLevel = text.split(/^\s*\[/m, 1)[0] ?? "";
  return /^\s*name\s*=\s*(["'])(.+?)\1/im.exec(topLevel)?.[2]?.slice(0, 60) ?? "Untitled";
}

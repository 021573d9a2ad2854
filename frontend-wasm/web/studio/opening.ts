// Opens the files that the reader chooses or drops.

import { MAX_SCENARIO_BYTES, MAX_STORED_BYTES } from "../src/fetching.js";
import type { Library } from "./library.js";
import { attempting, complain, find, say } from "./page.js";
import { filesNamed, type Pictures, type Project } from "./project.js";
import { loadTools } from "./tools.js";

type Sort = "picture" | "stored" | "scenario";

/** A file is told by its first bytes, as the command tells it. */
async function sortOf(file: File): Promise<Sort> {
  const start = await file.slice(0, 4).arrayBuffer().catch(() => {
    throw new Error(`${file.name}: this cannot be read. If it is a folder, choose the files in it`);
  });
  const mark = String.fromCharCode(...new Uint8Array(start));
  if (/^LVR[SR]$/.test(mark)) return "stored";
  if (file.type.startsWith("image/") && file.type !== "image/png") throw new Error(`${file.name}: a sprite or a mask must be a PNG`);
  // A damaged picture goes by its name, so that the engine can say what is wrong with it.
  return mark === "\x89PNG" || /\.png$/i.test(file.name) ? "picture" : "scenario";
}

async function bytesOf(file: File, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > limit) throw new Error(`${file.name}: a file of this sort may be at most ${limit >> 20} MiB, and this is larger`);
  return new Uint8Array(await file.arrayBuffer());
}

export class Opener {
  constructor(
    private readonly project: Project,
    private readonly library: Library,
    private readonly onStored: () => void,
  ) {
    const picker = find("picker", HTMLInputElement);
    find("open", HTMLElement).addEventListener("click", () => picker.click());
    picker.addEventListener("change", attempting(() => {
      const files = [...(picker.files ?? [])];
      // Otherwise the same file could not be chosen twice running.
      picker.value = "";
      return this.#open(files);
    }));
    this.#takeDrops();
  }

  #takeDrops(): void {
    const invitation = find("dropping", HTMLElement);
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    addEventListener("dragover", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      invitation.hidden = false;
    });
    addEventListener("dragleave", (event) => event.relatedTarget ?? (invitation.hidden = true));
    const drop = attempting((event: DragEvent) => {
      invitation.hidden = true;
      if (!hasFiles(event)) return;
      event.preventDefault();
      // The text editor would paste the file in.
      event.stopPropagation();
      return this.#open([...(event.dataTransfer?.files ?? [])]);
    });
    addEventListener("drop", drop, { capture: true });
  }

  async #open(files: File[]): Promise<void> {
    const pictures = new Map<string, Uint8Array<ArrayBuffer>>();
    const battles: [File, Sort][] = [];
    for (const file of files) {
      const sort = await sortOf(file);
      if (sort === "picture") pictures.set(file.name, await bytesOf(file, MAX_SCENARIO_BYTES));
      else battles.push([file, sort]);
    }
    if (battles.length > 1) throw new Error(`Open one battle at a time, with any PNG files that it names. These are ${battles.length}: ${battles.map(([{ name }]) => name).join(", ")}`);
    const [file, sort] = battles[0] ?? [];
    const tools = await loadTools();

    if (!file) {
      if (pictures.size > 0) this.project.addPictures(pictures);
    } else if (sort === "stored") {
      const { text, seed, files } = tools.carried(file.name, await bytesOf(file, MAX_STORED_BYTES));
      if (!this.library.openFile({ text, seed, pictures: files, stored: file }, file.name)) return;
      this.onStored();
    } else {
      const text = tools.decode(file.name, await bytesOf(file, MAX_SCENARIO_BYTES));
      if (text.trim() === "") throw new Error(`${file.name}: this file is empty`);
      if (!this.library.openFile({ text, seed: "", pictures }, file.name)) return;
    }
    await this.#report(files, pictures);
  }

  async #report(opened: File[], pictures: Pictures): Promise<void> {
    const { text, files } = await this.project.source();
    const missing = (await filesNamed(text)).filter((name) => !(name in files));
    const unused = [...pictures].filter(([, bytes]) => !Object.values(files).includes(bytes)).map(([name]) => name);
    if (missing.length > 0) complain(`The scenario also names ${missing.join(" and ")}. Open or drop ${missing.length > 1 ? "them" : "it"} too.`);
    else if (unused.length > 0) complain(`The scenario does not name ${unused.join(" or ")} yet. Give it as a kind's sprite, or as terrain.mask.`);
    else if (opened.length > 0) say(`Opened ${opened.map(({ name }) => name).join(", ")}.`);
  }
}

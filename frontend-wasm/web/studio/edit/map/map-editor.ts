// Drawing on the map: the chosen tool, the selected thing, and what each gesture and key does to the text.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { meant } from "../../../src/element/keys.js";
import { complain, find, say } from "../../page.js";
import type { Edit, Path, Table } from "../../tools.js";
import { factionsForArmy, namesIn } from "../outline.js";
import type { Workbench } from "../workbench.js";
import { adding, copying, keepingFactions, patching, referencesTo } from "./changes.js";
import { clamped, distance, minus, plus, type Point, rounded } from "./geometry.js";
import { recruitFields, scenarioFields, thingFields } from "./inspector.js";
import { overlay } from "./overlay.js";
import { type Drag, Pointers, type PointerTarget } from "./pointers.js";
import { type Handle, handlesOf, moved, turned } from "./reshaping.js";
import { dragAbout, sketched, type Tool, TOOLS } from "./sketches.js";
import { centreOfThing, labelOf, type Patch, Plan, type Thing } from "./things.js";
import { Viewport } from "./viewport.js";

const ARROWS: Record<string, Point> = { "←": [-1, 0], "→": [1, 0], "↑": [0, -1], "↓": [0, 1] };
/** An arrow moves a thing, and a copy lies off its original, by this many pixels. */
const STEP_PIXELS = 16;
const TURN_DEGREES = 15;
/** The list of things has room for this many. Any other is chosen on the map. */
const MOST_LISTED = 500;

export class MapEditor implements PointerTarget {
  readonly #board = find("board", HTMLElement);
  readonly #viewport = new Viewport(this.#board);
  readonly #pointers = new Pointers(this.#board, this.#viewport, this);
  #plan: Plan;
  #opened = 0;
  #tool: Tool = "select";
  #selected: Path | undefined;
  /** This is what the present drag would make, if it ended now. */
  #ghost: Thing | undefined;
  #pointer: Point | undefined;
  /** The reader has chosen these keys for the next army. */
  #recruit: Table = { order: "charge" };
  #isDrawDue = false;

  constructor(private readonly bench: Workbench) {
    this.#plan = new Plan({}, bench.schema, undefined);
    bench.listen(() => this.#follow());
    this.#board.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    new ResizeObserver(() => this.#redraw()).observe(this.#board);
  }

  #follow(): void {
    const { outline, schema, preview, opened } = this.bench;
    this.#plan = new Plan(outline, schema, preview);
    this.#viewport.setMap(this.#plan.map);
    if (this.#opened !== opened) {
      this.#opened = opened;
      this.#selected = undefined;
      this.#recruit = { order: "charge" };
      this.#viewport.fit();
    }
    this.#show();
  }

  get #thing(): Thing | undefined {
    return this.#tool === "select" ? this.#plan.find(this.#selected) : undefined;
  }

  /** Until the reader chooses a faction, the second army is the first one's enemy. */
  get #nextArmy(): Table {
    const { outline } = this.#plan;
    const count = namesIn(outline, "Faction")?.length ?? 0;
    const { kind } = this.#recruit;
    const isKnown = namesIn(outline, "Kind")?.includes(String(kind));
    return { faction: factionsForArmy(outline)[count < 2 ? count : 0], ...this.#recruit, kind: isKnown ? kind : undefined };
  }

  /** A finger's slack would cover all of a small thing, so a press that is nearer its middle than a handle takes the thing. */
  #handleAt(place: Point, slack: number): Handle | undefined {
    const thing = this.#thing;
    const reach = thing ? Math.min(slack, distance(place, centreOfThing(thing)) / 2) : 0;
    const near = this.#handles.filter((handle) => distance(handle.place, place) <= (handle.role === "corner" ? reach : slack));
    return near.sort((a, b) => distance(a.place, place) - distance(b.place, place))[0];
  }

  get #handles(): Handle[] {
    const thing = this.#thing;
    return thing ? handlesOf(this.#ghost ?? thing, this.#plan.map, 1 / this.#viewport.zoom) : [];
  }

  /** A drag is dropped if the text changes under it, since its thing may then have another place in the text. */
  press(place: Point, slack: number): Drag & { pans?: boolean } {
    const { text } = this.bench;
    const drag = this.#dragFrom(place, slack);
    return { ...drag, end: (hasMoved) => (this.bench.text === text ? drag.end(hasMoved) : this.interrupt()) };
  }

  #dragFrom(place: Point, slack: number): Drag & { pans?: boolean } {
    if (this.#tool !== "select") return this.#sketch(this.#tool, place, slack);
    const selected = this.#thing;
    const handle = this.#handleAt(place, slack);
    if (selected && handle) return this.#reshape(selected, (to) => handle.dragged(selected.shape.type === "line" ? this.#snapped(to, slack, selected) : to));
    const thing = this.#plan.at(place, slack);
    if (!thing) return { pans: true, move: () => undefined, end: (hasMoved) => hasMoved || this.#select(undefined) };
    this.#select(thing.path);
    return this.#reshape(thing, (to) => moved(thing, minus(to, place), this.#plan.map));
  }

  hover(place: Point | undefined, slack: number): void {
    this.#pointer = place;
    const over = place && (this.#handleAt(place, slack) ? "pointer" : this.#plan.at(place, slack) && "move");
    this.#board.style.cursor = this.#tool === "select" ? (over ?? "grab") : "crosshair";
    this.#redraw();
  }

  interrupt(): void {
    this.#ghost = undefined;
    this.#redraw();
  }

  /** The end of another wall near a place, or else that place. */
  #snapped(place: Point, slack: number, except?: Thing): Point {
    const ends = this.#plan.things.flatMap((thing) => (thing !== except && thing.shape.type === "line" ? thing.shape.points : []));
    return ends.find((end) => distance(end, place) <= slack) ?? place;
  }

  #reshape(thing: Thing, patchFor: (to: Point) => Patch | undefined): Drag {
    let patch: Patch = {};
    return {
      move: (to): void => {
        patch = patchFor(to) ?? patch;
        this.#ghost = this.#plan.patched(thing, patch);
      },
      end: (): void => this.#apply(patching(thing, patch), thing.path),
    };
  }

  #sketch(tool: Exclude<Tool, "select">, start: Point, slack: number): Drag {
    const joined = (place: Point): Point => (tool === "wall" || tool === "gate" ? this.#snapped(place, slack) : place);
    return {
      move: (to): void => {
        this.#ghost = sketched(tool, joined(start), joined(to), this.#plan, this.#nextArmy) ?? this.#ghost;
      },
      end: (hasMoved): void => {
        const [from, to] = dragAbout(start, tool, this.#plan, this.#nextArmy);
        const thing = hasMoved ? this.#ghost : sketched(tool, from, to, this.#plan, this.#nextArmy);
        if (!thing) return say("That has no room on the map.");
        const { edits, path } = adding(thing, this.#plan, slack);
        this.#apply(edits, path);
      },
    };
  }

  /** Makes a gesture's edits, and then selects the thing at `path`. */
  #apply(edits: Edit[], path: Path | undefined): void {
    this.#ghost = undefined;
    if (edits.length > 0 && this.bench.apply(edits)) {
      // The engine's picture follows in a moment, and the next gesture must not wait for it.
      this.#plan = new Plan(this.bench.outline, this.bench.schema, this.bench.preview);
      this.#select(path);
    }
    this.#show();
  }

  #select(path: Path | undefined): void {
    this.#tool = "select";
    this.#selected = path;
    if (path) this.bench.reveal(path);
    this.#show();
  }

  #choose(tool: Tool): void {
    this.#tool = tool;
    this.#show();
  }

  #copy(thing: Thing): void {
    if (thing.sort === "forest") return complain("A battle has one growing forest. Draw a wood for more trees.");
    const step = (2 * STEP_PIXELS) / this.#viewport.zoom;
    const { edits, path } = copying(thing, this.#plan, [step, step]);
    this.#apply(edits, path);
    this.#board.focus({ preventScroll: true });
  }

  #delete(thing: Thing): void {
    const { outline } = this.#plan;
    const dependants = referencesTo(thing, outline).map((path) => path.slice(0, 2));
    const edits = [...dependants, thing.path].map((path) => ({ remove: path }));
    this.#apply([...edits, ...keepingFactions(outline, this.bench.outlineAfter(edits))], undefined);
    if (dependants.length > 0 && !this.bench.unreadable) say(`Deleted ${labelOf(thing)}, and the ${dependants.length === 1 ? "order or victory" : "orders and victories"} that named it.`);
    this.#board.focus({ preventScroll: true });
  }

  /** Says whether the key was one of the map's. */
  #key(event: KeyboardEvent): boolean {
    const key = meant(event);
    const thing = this.#thing;
    const viewport = this.#viewport;
    if (key === undefined || event.altKey || event.target !== this.#board) return false;
    if (event.ctrlKey || event.metaKey) {
      if (thing && key === "d") this.#copy(thing);
      return thing !== undefined && key === "d";
    }
    const arrow = ARROWS[key];
    const tool = (Object.keys(TOOLS) as Tool[]).find((tool) => TOOLS[tool].key === key);
    const step = event.shiftKey ? 1 : Math.max(1, STEP_PIXELS / viewport.zoom);
    if (tool) this.#choose(tool);
    else if (arrow && thing) this.#nudge(thing, moved(thing, plus([0, 0], arrow, step), this.#plan.map));
    else if (arrow) viewport.hold(plus(viewport.centre, arrow, 2 * step), viewport.toScreen(viewport.centre));
    else if (thing?.shape.type === "block" && "[]".includes(key)) this.#nudge(thing, turned(thing.shape, thing.shape.angle + (key === "]" ? TURN_DEGREES : -TURN_DEGREES), this.#plan.map));
    else if (thing && (event.key === "Delete" || event.key === "Backspace")) this.#delete(thing);
    else if (event.key === "Enter" && this.#tool !== "select") this.#sketch(this.#tool, viewport.centre, 0).end(false);
    else if (event.key === "Escape") void (this.#pointers.cancel() || this.#select(undefined));
    else if ("+=-".includes(key)) viewport.zoomBy(key === "-" ? Math.SQRT1_2 : Math.SQRT2);
    else if (key === "f") viewport.fit();
    else return false;
    this.#redraw();
    return true;
  }

  #nudge(thing: Thing, patch: Patch | undefined): void {
    this.#apply(patching(thing, patch ?? {}), thing.path);
    this.#lookAt(this.#thing);
  }

  #lookAt(thing: Thing | undefined): void {
    if (thing) this.#viewport.show(centreOfThing(thing));
  }

  #show(): void {
    const button = (tool: Tool): TemplateResult => {
      const { name, key } = TOOLS[tool];
      // The map takes the focus, so that its keys work next.
      const choose = (): void => {
        this.#choose(tool);
        this.#board.focus({ preventScroll: true });
      };
      return html`<button type="button" aria-pressed=${tool === this.#tool} title="${name} (${key.toUpperCase()})" @click=${choose}>${name}</button>`;
    };
    render((Object.keys(TOOLS) as Tool[]).map(button), find("tools", HTMLElement));
    find("advice", HTMLElement).textContent = this.#advice;
    render(html`${this.#thingRow()}${this.#fields()}`, find("inspector", HTMLElement));
    this.#redraw();
  }

  get #advice(): string {
    const thing = this.#thing;
    if (this.bench.unreadable) return this.bench.unreadable;
    const hasKeys = !matchMedia("(pointer: coarse)").matches;
    if (this.#tool !== "select") return `${TOOLS[this.#tool].advice}${hasKeys ? " Enter draws one in the middle." : ""}`;
    if (!thing) return (namesIn(this.#plan.outline, "Faction")?.length ?? 0) < 2 ? "Choose Army, and draw one for each of two factions." : TOOLS.select.advice;
    const handles = { block: "a corner to resize it, or the round handle to turn it", rect: "a corner to resize it", line: "a handle to reshape it" };
    const keys = thing.shape.type === "block" ? " Keys: the arrows, [ and ]." : " Keys: the arrows.";
    return `Drag it to move it. Drag ${handles[thing.shape.type]}.${hasKeys ? keys : ""}`;
  }

  #thingRow(): TemplateResult {
    const thing = this.#thing;
    const listed = this.#plan.things.filter((other, index) => index < MOST_LISTED || other === thing);
    const unlisted = this.#plan.things.length - listed.length;
    const chosen = ({ target }: Event): void => {
      const thing = listed[(target as HTMLSelectElement).selectedIndex - 1];
      this.#lookAt(thing);
      this.#select(thing?.path);
    };
    return html`<div class="row">
      <label class="wide">Selected
        <select id="things" @change=${chosen}>
          <option .selected=${live(!thing)}>nothing</option>
          ${listed.map((other) => html`<option .selected=${live(other === thing)}>${labelOf(other)}, at ${rounded(centreOfThing(other)).join(", ")}</option>`)}
          ${unlisted > 0 ? html`<option disabled>and ${unlisted} more, to choose on the map</option>` : nothing}
        </select>
      </label>
      <button type="button" title="Copy (Ctrl+D)" ?disabled=${!thing} @click=${() => thing && this.#copy(thing)}>Copy</button>
      <button type="button" title="Delete (Delete)" ?disabled=${!thing} @click=${() => thing && this.#delete(thing)}>Delete</button>
    </div>`;
  }

  #fields(): TemplateResult {
    const thing = this.#thing;
    if (thing) return thingFields(thing, this.#plan, this.bench);
    if (this.#tool !== "army") return scenarioFields(this.bench);
    return recruitFields(this.#nextArmy, this.bench, (choice) => {
      this.#recruit = { ...this.#recruit, ...choice };
      this.#show();
    });
  }

  #redraw(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.#isDrawDue = false;
      if (this.#board.clientWidth > 0) this.#draw();
    });
  }

  #draw(): void {
    const viewport = this.#viewport;
    const pointer = this.#pointer && rounded(this.#pointer);
    const isOnMap = pointer && clamped(pointer, this.#plan.map).join() === pointer.join();
    const marks = { active: this.#ghost ?? this.#thing, handles: this.#handles, hasCrosshair: this.#tool !== "select" && !pointer };
    const zoomButton = (face: string, label: string, zoom: () => void): TemplateResult =>
      html`<button type="button" tabindex="-1" aria-label=${label} title=${label} @click=${() => (zoom(), this.#redraw())}>${face}</button>`;
    viewport.paint(this.bench.preview);
    const contents = html`
      ${viewport.canvas}${overlay(this.#plan, viewport, marks)}
      ${isOnMap ? html`<span id="place" aria-hidden="true">x ${pointer[0]}, y ${pointer[1]}</span>` : nothing}
      <div class="zoom">
        ${zoomButton("−", "Zoom out (-)", () => viewport.zoomBy(Math.SQRT1_2))}
        ${zoomButton("+", "Zoom in (+)", () => viewport.zoomBy(Math.SQRT2))}
        ${zoomButton("Fit", "Show the whole map (F)", () => viewport.fit())}
      </div>
    `;
    render(contents, this.#board);
  }
}

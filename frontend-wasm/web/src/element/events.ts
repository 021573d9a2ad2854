// The element's events, and which of them a frame has given cause for.

import type { Engine } from "../../generated/engine.js";
import { Builder } from "../builder.js";
import type { Simulation } from "../simulation.js";
import type { BattleFile, Link, RefusedCommand, Result, ScenarioError, UnitId } from "../types.js";

/** The `detail` of each event that the element fires. All but `error` bubble. */
export interface BattleEventMap {
  /** A scenario has loaded, or its simulation has loaded a save or a recording. */
  ready: Simulation;
  /**
   * A frame showed a new tick. There may have been several since the last.
   * In `alive`, a count that a server's fog hides is `NaN`. In `seen`, so is any that fog hides from the reader.
   */
  tick: { tick: number; alive: number[]; seen: number[] };
  /** The result at the deciding tick, where the element pauses. */
  decided: Result;
  /** A command was refused when its tick came. */
  refused: RefusedCommand;
  select: UnitId[];
  /** The user saved or ended a recording, or lockstep met a mismatch. Unless the event is cancelled, the file is downloaded. */
  file: BattleFile;
  /** The link to a server, or what it says of the battle, has changed. */
  link: Link;
  /** The words that the game publishes to the player have changed. */
  published: number[];
  /** The text over the battle has changed, such as whom a server is waiting for. It is empty when there is none. */
  notice: string;
  error: ScenarioError;
}

/** An event that is due. @internal */
export type DueEvent = { [K in keyof BattleEventMap]: [type: K, detail: BattleEventMap[K]] }[keyof BattleEventMap];

/** The element's own members, as of a frame. */
interface Members {
  simulation: Simulation | undefined;
  link: Link | undefined;
  selected: UnitId[];
  published: number[];
  notice: string;
}

/** Remembers what listeners have been told of one battle. @internal */
export class EventHistory {
  #told = { standing: "", refusals: 0, decided: false, selected: "", link: "", published: "", notice: "" };

  /** The same refusals and the same verdict are news again after a restart. */
  restart(): void {
    this.#told = { ...this.#told, refusals: 0, decided: false };
  }

  /** Lists what has changed since the last call. Any listener may free the battle, so all is read before any is fired. */
  eventsDue(engine: Engine, { simulation, link, selected, published, notice }: Members, files: BattleFile[]): DueEvent[] {
    const alive = Builder.collect<number>((out) => engine.alive(out, false));
    const seen = Builder.collect<number>((out) => engine.alive(out, true));
    const tick = engine.tick();
    const before = this.#told;
    const now = {
      // A server's counts are not known until its first update.
      standing: link && alive.every(Number.isNaN) ? "" : [tick, ...alive, ...seen].join(),
      refusals: engine.refusal_count(),
      decided: engine.is_decided(),
      selected: selected.join(),
      link: JSON.stringify(link ?? ""),
      published: published.join(),
      notice,
    };
    this.#told = now;

    const due: DueEvent[] = [];
    if (link && now.link !== before.link) due.push(["link", link]);
    if (now.standing && now.standing !== before.standing) due.push(["tick", { tick, alive, seen }]);
    if (now.published !== before.published) due.push(["published", published]);
    if (notice !== before.notice) due.push(["notice", notice]);
    const refusals = now.refusals > before.refusals ? simulation?.refusals.slice(before.refusals - now.refusals) : undefined;
    for (const refusal of refusals ?? []) due.push(["refused", refusal]);
    if (now.selected !== before.selected) due.push(["select", selected]);
    for (const file of files) due.push(["file", file]);
    const result = now.decided && !before.decided ? simulation?.result() : undefined;
    if (result) due.push(["decided", result.verdict ?? result]);
    return due;
  }
}

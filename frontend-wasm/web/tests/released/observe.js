// What the package gives at run time. `values.json` holds what the release gave.

import { readFileSync } from "node:fs";
import * as element from "../../../dist/leveret-element.js";
import * as main from "../../../dist/leveret.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** A list of names becomes an object, since an object may gain fields. */
const setOf = (names) => Object.fromEntries(names.map((name) => [name, true]));

/** A typed array is given as its class, its length and its first values. */
function summarise(arrays) {
  const summary = (value) => (ArrayBuffer.isView(value) ? [value.constructor.name, value.length, ...value.slice(0, 2)] : value);
  return Object.fromEntries(Object.entries(arrays).map(([key, value]) => [key, summary(value)]));
}

/** Runs a battle, and returns the first event of each type. */
function firstEvents(battle, ticks) {
  const events = {};
  for (let tick = 0; tick < ticks; tick++) {
    battle.step();
    for (const event of battle.events()) events[event.type] ??= event;
  }
  return events;
}

/** Starts a battle that has every mechanic, with commands that cause the remaining types of event. */
function start() {
  const battle = new main.Simulation(read("../../../../tests/formats/scenario-1-whole.toml"), { seed: 3 });
  battle.command({ unit: 3, order: "remove" });
  battle.command({ unit: 3, order: "hold", tick: 5 });
  battle.command({ spawn: { faction: "red", kind: "mage", count: 1, at: [600.5, 10] } });
  battle.command({ player: "blue", signal: [1, 2, 3, 4] });
  return battle;
}

/** What a battle gives that has every mechanic of version 2 of the rules. */
function underVersion2() {
  const battle = new main.Simulation(read("../../../../tests/formats/scenario-1-rules-2.toml"));
  battle.command({ unit: 3, order: "remove" });
  battle.command({ unit: 3, order: "hold", tick: 5 });
  const events = {};
  battle.onEvents((latest, tick) => latest.forEach((event) => (events[event.type] ??= { ...event, heardAt: tick })));
  battle.step(150);
  const { game, kinds, refusals } = battle;
  const rider = battle.unit(13);
  battle.step(1050);
  return { game, kinds, refusals, rider, events, result: battle.result() };
}

export async function observe() {
  await main.init();
  const battle = start();
  battle.step(130);
  const { name, seed, ticksPerSecond, map, factions, kinds, tick, decided, droppedEvents, fingerprint } = battle;
  return {
    entryPoints: setOf(Object.keys(JSON.parse(read("../../../dist/package.json")).exports)),
    exports: setOf([...Object.keys(main), ...Object.keys(element)]),
    observedAttributes: setOf(element.LeveretBattle.observedAttributes),
    scenarios: setOf(main.Simulation.scenarios().map(({ name }) => name)),
    facts: { name, seed: `${seed}n`, ticksPerSecond, map, factions, kinds, tick, decided, droppedEvents, fingerprint },
    events: firstEvents(start(), 600),
    alive: battle.alive(),
    results: [battle.result(), start().run()],
    nearest: [battle.nearest(0, 0, "blue"), battle.nearest(800, 200, "red")],
    units: summarise(battle.units()),
    shots: summarise(battle.shots()),
    trees: summarise(battle.trees()),
    underVersion2: underVersion2(),
  };
}

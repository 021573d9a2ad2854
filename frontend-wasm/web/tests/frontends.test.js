// Drawn battles, through every frontend that a user can run with no Rust of their own.

/* global battle */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import init, { Simulation } from "../../dist/leveret.js";
import { browse, dist, native, ready, scratch, serve } from "./support.js";

await init();
const open = await browse();
const folder = scratch();
const site = await serve(dist, {
  "/page.html": '<!doctype html><script type="module" src="/leveret-element.js"></script><leveret-battle scenario="skirmish"></leveret-battle>',
});

function drawBattle(seed) {
  let state = seed;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const pick = (choices) => choices[below(choices.length)];
  const place = () => [below(700), below(500)];
  const text = `rules_version = ${1 + (seed % 2)}
    seed = ${seed}
    ticks_per_second = 240
    map = { width = 700, height = 500 }
    limits = { ${pick(["", "formations = 2", "commands = 40", "events = 0"])} }
    victory = [{ time_limit = ${pick([1, 2])} }]
    armies = [
      { faction = "blue", count = ${20 + below(80)}, scatter = [100, 100, 300, 400], order = "advance", to = [500, 250] },
      { faction = "red", count = ${20 + below(40)}, scatter = [250, 100, 400, 400], order = "charge" }]`;
  const draw = () =>
    pick([
      { unit: below(200), order: "move", at: place() },
      { faction: "blue", order: "advance", at: place(), queue: true },
      { faction: "red", order: "heal", amount: 2 },
      { spawn: { faction: "red", count: 1 + below(40), scatter: [0, 0, 200, 200] } },
    ]);
  return { text, commands: Array.from({ length: 12 }, (_, index) => ({ tick: 5 + 9 * index, ...draw() })) };
}

const toml = (value) => JSON.stringify(value).replaceAll(":", " = ");

/** Plays a battle in the element at 16 times its speed, and gives all that the page was told. */
async function inElement(page, text, commands) {
  return page.evaluate(
    async ([text, commands]) => {
      const next = (type) => new Promise((resolve) => battle.addEventListener(type, ({ detail }) => resolve(detail), { once: true }));
      const loaded = next("ready");
      battle.pause();
      battle.scenario = text;
      const simulation = await loaded;
      const told = { events: [], refused: [], fingerprint: simulation.fingerprint };
      commands.forEach((command) => simulation.command(command));
      simulation.onEvents((events, tick) => told.events.push([tick, events]));
      const stop = battle.on("refused", (refusal) => told.refused.push(refusal));
      const speed = [...battle.shadowRoot.querySelectorAll("button")].find((button) => button.textContent.includes("×"));
      for (let click = 0; click < 4; click++) speed.click();
      battle.play();
      told.result = await next("decided");
      await new Promise(requestAnimationFrame);
      stop();
      return { ...told, paused: battle.paused, tick: simulation.tick };
    },
    [text, commands],
  );
}

function inSimulation(text, commands) {
  const simulation = new Simulation(text);
  const events = [];
  simulation.onEvents((some, tick) => events.push([tick, some]));
  for (const command of commands) {
    simulation.step(command.tick - simulation.tick);
    simulation.command(command);
  }
  const result = simulation.run();
  return { events, refused: simulation.refusals, fingerprint: simulation.fingerprint, result, paused: true, tick: result.ticks };
}

test("run, batch, serve, the element and Simulation agree on drawn battles", async (t) => {
  const page = await open(t, `${site}/page.html`);
  await ready(page);
  for (let seed = 1; seed <= 6; seed++) {
    const { text, commands } = drawBattle(seed);
    const listed = `${text}\norders = ${toml(commands)}`;
    const [file, recording] = ["drawn.toml", "drawn.replay"].map((name) => join(folder, name));
    writeFileSync(file, listed);
    const expected = JSON.parse(native("run", file, "--json"));
    assert.deepEqual(JSON.parse(native("batch", file, "--runs", 1, "--json")), expected);

    const args = ["serve", file, "--port", 0, "--json", "--record", recording, "--ticks", expected.ticks + 9];
    const served = await promisify(execFile)(process.env.LEVERET, args.map(String));
    assert.deepEqual(JSON.parse(served.stdout.split("\n")[1]).verdict, expected);
    const replayed = new Simulation(readFileSync(recording));
    assert.match(native("check", file), new RegExp(replayed.fingerprint));

    const whole = inSimulation(listed, []);
    assert.deepEqual([whole.result, whole.fingerprint], [expected, replayed.fingerprint]);
    assert.deepEqual(await inElement(page, listed, []), whole);

    const late = inSimulation(text, commands);
    assert.deepEqual(late.result, expected, "commands that come late give the battle that listing them does");
    assert.deepEqual(await inElement(page, text, commands), late);
  }
});

test("the element calls its listeners between ticks, and one that throws costs the others nothing", async (t) => {
  const spawn = { spawn: { faction: "red", count: 50, scatter: [600, 100, 1100, 700], order: "charge" } };
  const alone = new Simulation("skirmish");
  alone.onEvents((_, tick) => tick === 100 && alone.command(spawn));

  const page = await open(t, `${site}/page.html`);
  await ready(page);
  const told = await page.evaluate(async (spawn) => {
    const next = (type) => new Promise((resolve) => battle.addEventListener(type, ({ detail }) => resolve(detail), { once: true }));
    const loaded = next("ready");
    battle.pause();
    battle.scenario = "skirmish";
    const simulation = await loaded;
    const told = { ticks: 0, errors: 0 };
    addEventListener("error", (event) => {
      event.preventDefault();
      told.errors++;
    });
    simulation.onEvents((_, tick) => {
      if (tick % 100 === 0) throw new Error("a mistake in the page");
    });
    simulation.onEvents((_, tick) => {
      told.ticks++;
      if (tick === 100) simulation.command(spawn);
    });
    const speed = [...battle.shadowRoot.querySelectorAll("button")].find((button) => button.textContent.includes("×"));
    for (let click = 0; click < 4; click++) speed.click();
    battle.play();
    const result = await next("decided");
    return { ...told, result };
  }, spawn);
  const result = alone.run();
  assert.deepEqual(told, { ticks: result.ticks, errors: Math.floor(result.ticks / 100), result });
});

test("a listener hears of every death, and a refusal has its line", () => {
  const simulation = new Simulation(`orders = [{ tick = 3, unit = 999, order = "hold" }]\n${new Simulation("skirmish").text.replace(/\[\[orders\]\][^]*/, "")}`);
  const heard = [];
  simulation.onEvents((events) => heard.push(...events));
  simulation.step(900);
  const dead = simulation.result().factions.reduce((sum, faction) => sum + faction.dead, 0);
  assert.ok(dead > 40);
  assert.equal(heard.filter(({ type }) => type === "died").length, dead);
  assert.deepEqual(simulation.refusals.map(({ tick, line }) => [tick, line]), [[3, 1]]);
  assert.deepEqual(heard.filter(({ type }) => type === "refused"), [{ type: "refused", ...simulation.refusals[0] }]);
  assert.throws(() => simulation.command({ spawn: { faction: "blue", count: 9000, scatter: [0, 0, 9, 9] } }), /limits\.units/);
});

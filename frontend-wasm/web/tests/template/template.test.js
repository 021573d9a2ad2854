// `cargo xtask test-template` builds a copy of the template in GAME, with its programs in GAME_PROGRAMS.

/* global battle, states */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browse, native, ready, scratch, serve } from "../support.js";
import { openWindow, slowLink, start, until } from "./machines.js";

const dist = join(process.env.GAME, "dist");
const scenario = join(process.env.GAME, "hill.toml");
const [command, viewer] = ["hill", "hill-view"].map((name) => join(process.env.GAME_PROGRAMS, name));
const open = await browse();

function hill(...args) {
  return execFileSync(command, args.map(String), { encoding: "utf8", stdio: "pipe" });
}

function result(...args) {
  return JSON.parse(hill(...args, "--json"));
}

/** The kinds of a faction's units at the end of a recording, with how many there are of each. */
function kindsIn(recording, faction) {
  hill("replay", recording, "--units-csv", `${recording}.csv`);
  const rows = readFileSync(`${recording}.csv`, "utf8").trim().split("\n").map((row) => row.split(","));
  const [factionAt, kindAt] = ["faction", "kind"].map((name) => rows[0].indexOf(name));
  const kinds = rows.filter((row) => row[factionAt] === faction).map((row) => row[kindAt]);
  return Object.fromEntries(kinds.map((kind) => [kind, kinds.filter((other) => other === kind).length]));
}

function reaches(page, state) {
  return page.waitForFunction((state) => (window.battle = document.querySelector("leveret-battle"))?.link?.state === state, state);
}

async function startServer(t, ...args) {
  const server = start(t, command, ["serve", "--port", 0, "--web", dist, "--json", ...args]);
  const { url, factions, watch_token } = JSON.parse(await server.line());
  return Object.assign(server, { port: new URL(url).port, blue: factions[0].token, red: factions[1].token, watch: watch_token });
}

test("the command runs, saves, records, compares and sweeps the game", () => {
  const [save, recording, csv] = ["a.save", "a.replay", "a.csv"].map((name) => join(scratch(), name));
  const whole = result("run", "--record", recording);
  assert.ok(whole.decided && whole.factions.every(({ alive, dead }) => alive + dead > 11));
  hill("run", scenario, "--ticks", 500, "--save", save, "--sync-test");
  assert.deepEqual(result("run", save), whole);
  assert.deepEqual(result("replay", recording), whole);
  assert.match(hill("diff", save, recording), /no difference/);
  assert.match(hill("check", scenario), /^Hill: ok/);

  const runs = hill("batch", "--runs", 1, "--sweep", "game.starting_gold=60..600:540", "--csv", csv, "--json").trim().split("\n").map(JSON.parse);
  assert.deepEqual(runs.map(({ hash }) => hash === whole.hash), [true, false]);
  for (const args of [["run", scenario], ["run", save], ["replay", recording], ["serve", scenario], ["check", scenario]]) {
    assert.throws(() => native(...args), /needs the game `hill`/);
  }
});

test("the page has the command's battle, and the game's buttons, clicks and art", async (t) => {
  const page = await open(t, `${await serve(dist)}/index.html`);
  await ready(page);
  const ran = await page.evaluate(async () => new (await import("/leveret.js")).Simulation().run(600));
  assert.deepEqual(ran, result("run", "--ticks", 600));
  assert.equal(await page.evaluate(() => battle.notice), "");

  const count = (kind) => page.evaluate((kind) => battle.simulation.unitsNear(0, 0, 9000, ["blue"]).filter((unit) => unit.kind === kind).length, kind);
  await page.getByRole("button", { name: "archer: 25" }).click();
  await until("an archer", async () => (await count("archer")) === 1);
  await page.keyboard.press("x");
  assert.equal(await page.evaluate(() => battle.selected.length), 6);
  await page.evaluate(() => {
    while (battle.published[0] < 140) battle.simulation.step(30);
    battle.camera = { x: 300, y: 700, zoom: 2 };
  });
  await page.keyboard.press("Shift+U");
  await until("five more hares", async () => (await count("hare")) === 10);
  await page.getByRole("button", { name: "tower: 80" }).click();
  await page.locator("canvas").click();
  await until("a tower", async () => (await count("tower")) === 1);
  assert.equal(await page.evaluate(() => battle.selected.length), 6);
});

test("a page can hold two games, each under its own name", async (t) => {
  const site = scratch();
  cpSync(dist, join(site, "first"), { recursive: true });
  cpSync(dist, join(site, "second"), { recursive: true });
  const html = `<script type="module">
      import "./first/leveret-element.js";
      import { LeveretBattle } from "./second/leveret-element.js";
      customElements.define("hill-battle", class extends LeveretBattle {});
    </script>
    <leveret-battle seed="1"></leveret-battle><hill-battle seed="2"></hill-battle>`;
  const page = await open(t, `${await serve(site, { "/index.html": html })}/index.html`);
  const isOneClass = () => Object.getPrototypeOf(customElements.get("hill-battle")) === customElements.get("leveret-battle");
  assert.equal(await page.evaluate(isOneClass), false);
  for (const [name, seed] of [["leveret-battle", 1], ["hill-battle", 2]]) {
    await page.waitForFunction((name) => document.querySelector(name).simulation, name);
    const ran = await page.locator(name).evaluate((element) => element.simulation.run(300));
    assert.deepEqual(ran, result("run", "--seed", seed, "--ticks", 300));
  }
});

test("the window plays, records and reloads it", async (t) => {
  const folder = scratch();
  copyFileSync(scenario, join(folder, "hill.toml"));
  const window = await openWindow(t, viewer, ["hill.toml", "--play", "--record", "game.replay"], folder);
  await window.use("sleep 0.5", "key i", "mousemove 388 660 click 1", "key k");
  await until("a save", () => readdirSync(folder).some((name) => name.endsWith(".save")));
  writeFileSync(join(folder, "hill.toml"), readFileSync(scenario, "utf8").replace('"Hill"', '"Edited"'));
  await window.use("search --sync --name Edited", "key ctrl+q");
  assert.deepEqual(await window.exit, [0, null]);
  assert.deepEqual(kindsIn(join(folder, "game.replay"), "blue"), { hare: 6, woodcutter: 6, archer: 1 });
});

test("a remote seat sees its own gold, and a page can signal and command", async (t) => {
  const server = await startServer(t, "--set", "game.gold_for_a_tree=0", "--set", "factions.red.commander=none");
  const [red, spectator] = await Promise.all([server.red, server.watch].map((token) => open(t, `http://127.0.0.1:${server.port}/#token=${token}`)));
  await Promise.all([reaches(red, "live"), reaches(spectator, "live")]);
  await red.waitForFunction(() => battle.published.join() === "60,10,25,40,80");
  await red.evaluate(() => battle.command({ signal: [1] }));
  await red.getByRole("button", { name: "hare: 10" }).click();
  await red.waitForFunction(() => battle.published[0] === 25);
  await red.evaluate(() => battle.command({ faction: "blue", order: "charge" }));
  await red.waitForFunction(() => battle.notice.includes("refused"));
  assert.deepEqual(await spectator.evaluate(() => battle.published), []);

  await red.evaluate(() => battle.setAttribute("lockstep", ""));
  await red.waitForFunction(() => battle.notice.includes("does not run in lockstep"));
});

test("a window and a page play to the end in lockstep, over a slow link that is cut, while a third joins late", async (t) => {
  const folder = scratch();
  const recording = join(folder, "server.replay");
  const server = await startServer(t, "--lockstep", "--record", recording);
  const link = await slowLink(t, server.port, 200);
  const red = await open(t, `http://${link.address}/?lockstep#token=${server.red}`);
  await reaches(red, "live");
  await red.waitForFunction(() => battle.notice === "Waiting for 1 more player");
  await red.evaluate(() => {
    window.states = [];
    battle.on("link", ({ state }) => states.push(state));
  });
  const blue = await openWindow(t, viewer, ["--connect", `ws://${link.address}/?lockstep#token=${server.blue}`], folder);
  await red.getByRole("button", { name: "woodcutter: 40" }).click();
  await red.waitForFunction(() => battle.published[0] < 60);
  await blue.use("key i", "key e", "mousemove 640 360 click 3", "sleep 1");

  link.cut();
  await red.waitForFunction(() => /lost.*live/.test(states.join()));
  const spectator = await open(t, `http://${link.address}/?lockstep#token=${server.watch}`, { viewport: { width: 480, height: 360 } });
  await reaches(spectator, "live");
  await red.getByRole("button", { name: "hare: 10" }).click();
  await blue.use("key u");

  const inWindow = JSON.parse(await blue.line());
  assert.equal(inWindow.winner, "blue");
  for (const page of [red, spectator]) {
    const { ticks, hash } = await (await page.waitForFunction(() => battle.link.verdict)).jsonValue();
    assert.deepEqual([ticks, hash], [inWindow.ticks, inWindow.hash]);
  }
  await red.getByText("Defeat: blue wins").waitFor();
  server.child.kill("SIGINT");
  assert.deepEqual(JSON.parse(await server.line()), inWindow);
  await server.exit;
  assert.doesNotMatch(server.errors, /another hash|no right/);
  assert.deepEqual(kindsIn(recording, "blue"), { hare: 6, woodcutter: 6, archer: 1 });
  assert.deepEqual(kindsIn(recording, "red"), { hare: 6, woodcutter: 7 });
});

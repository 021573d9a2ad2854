import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import init, { STATES, Simulation } from "../../dist/leveret.js";
import { dist, native, scratch } from "./support.js";

assert.throws(() => new Simulation(), /await init\(\)/);
await init();

test("the module is within its budget of 360 KiB gzipped", () => {
  const gzipped = gzipSync(readFileSync(join(dist, "leveret.wasm"))).length;
  assert.ok(gzipped <= 360 * 1024, `${gzipped} bytes`);
});

test("a whole result is the command's", () => {
  assert.deepEqual(new Simulation("skirmish", { seed: 7 }).run(), JSON.parse(native("run", "skirmish", "--seed", 7, "--json")));
  const seed = 2n ** 64n - 1n;
  assert.equal(new Simulation("volley", { seed }).run(50).hash, JSON.parse(native("run", "volley", "--seed", seed, "--ticks", 50, "--json")).hash);
});

test("each version of the rules gives the command's result", () => {
  const text = readFileSync(new URL("../../../xtask/scenarios/every-mechanic.toml", import.meta.url), "utf8");
  const path = join(scratch(), "every-mechanic.toml");
  const [first, second] = [1, 2].map((version) => {
    const versioned = text.replace("rules_version = 2", `rules_version = ${version}`);
    writeFileSync(path, versioned);
    const result = new Simulation(versioned).run();
    assert.deepEqual(result, JSON.parse(native("run", path, "--json")));
    return result;
  });
  assert.deepEqual([first.rules_version, second.rules_version], [1, 2]);
  assert.notEqual(first.hash, second.hash);
});

test("a mistake has the command's message and its place", () => {
  const text = "map = { width = 900, height = 900 }\nkinds.hare.atack = 3\n";
  const path = join(scratch(), "scenario");
  writeFileSync(path, text);
  let said;
  assert.throws(() => native("check", path), (error) => Boolean((said = error.stderr)));
  assert.throws(() => new Simulation(text), (error) => error instanceof Error && error.line === 2 && error.column === 12 && said.trim().endsWith(error.message));
});

test("text that is nested deeply does not use up the module's stack", () => {
  for (const depth of [20, 60, 78, 79, 80, 5000]) {
    for (const [open, close] of [["[", "]"], ["{ a = ", "}"], ["{ a.a.a.a.a.a.a.a = ", "}"]]) {
      const text = `map = { width = 900, height = 900 }\ngame.a = ${open.repeat(depth)}[]${close.repeat(depth)}`;
      assert.throws(() => new Simulation(text), (error) => !(error instanceof WebAssembly.RuntimeError || error instanceof RangeError));
    }
  }
  assert.equal(new Simulation("skirmish").tick, 0);
});

test("bad arguments throw, and leave the battle as it was", () => {
  const battle = new Simulation("skirmish");
  const mistakes = [
    [() => battle.step(-1), /`ticks`/],
    [() => battle.step(1.5), /`ticks`/],
    [() => battle.nearest(NaN, 0), /`x`/],
    [() => battle.unitsIn([0, 0, 9, 9], "mauve"), /no faction named `mauve`/],
    [() => battle.picture(1e5, 1), /`width`/],
    [() => battle.command({ army: "resreve", order: "hold" }), /did you mean `reserve`/],
    [() => battle.command({ army: "reserve", order: "hold", player: "blue" }), /refused/],
    [() => battle.command("charge"), /must be an object/],
    [() => new Simulation("skirmish", { seed: -1 }), /`seed`/],
    [() => new Simulation("skirmish", { sede: 1 }), /unknown option/],
    [() => new Simulation("skirmsh"), /did you mean `skirmish`/],
    [() => new Simulation(7), /built-in name/],
    [() => new Simulation("#\n".repeat(9 << 20)), /16 MiB/],
  ];
  mistakes.forEach(([mistake, message]) => assert.throws(mistake, message));
  assert.equal(battle.run().hash, new Simulation("skirmish").run().hash);
  battle.free();
  assert.throws(() => battle.step(), /freed/);
});

test("commands, events, queries and arrays agree", () => {
  const battle = new Simulation("skirmish");
  battle.command({ unit: 3, order: "remove" });
  battle.command({ spawn: { faction: "red", kind: "badger", count: 1, at: [600.5, 10], order: "wait" } });
  battle.step();
  const [removed, spawned] = battle.events();
  assert.deepEqual([removed, spawned.type, battle.unit(3)], [{ type: "removed", unit: 3 }, "spawned", undefined]);
  assert.deepEqual([battle.nearest(600, 0).id, battle.unit(spawned.unit).x], [spawned.unit, 600.5]);
  assert.deepEqual(battle.unitsNear(600, 10, 5, "red"), battle.unitsIn([590, 0, 610, 20]));
  battle.command({ unit: spawned.unit, order: "steer", angle: 0 });
  battle.step(100);
  assert.ok(battle.unit(spawned.unit).x > 900);

  const units = battle.units();
  assert.equal(units.count, battle.alive()[0] + battle.alive()[1]);
  units.ids.forEach((id, index) => {
    const { x, faction, doing, hp } = battle.unit(id);
    assert.deepEqual([units.positions[2 * index], battle.factions[units.factions[index]].name, STATES[units.states[index]], units.hp[index]], [Math.fround(x), faction, doing, hp]);
  });
  assert.equal(new Simulation("forest").trees().count, 30_000);
});

test("a world too big for memory is an error, after which others still run", () => {
  const huge = "map = { width = 99, height = 99 }\nlimits = { units = 4e6, brain_words = 64 }";
  const kept = [];
  assert.throws(() => Array.from({ length: 5 }, () => kept.push(new Simulation(huge))), /not enough memory/);
  assert.equal(new Simulation("skirmish").run().hash, JSON.parse(native("run", "skirmish", "--json")).hash);
  kept.forEach((battle) => battle.free());
});

test("saves and recordings cross between native and wasm", () => {
  const folder = scratch();
  const hashOf = (...args) => JSON.parse(native(...args, "--json")).hash;
  const save = join(folder, "a.save");
  const replay = join(folder, "a.replay");
  native("run", "volley", "--ticks", 60, "--save", save);
  const battle = new Simulation("skirmish");
  assert.match(native("check", "skirmish"), new RegExp(battle.fingerprint));
  assert.throws(() => battle.load(readFileSync(save).subarray(0, 999)), /cut short/);
  assert.equal(battle.hash(), hashOf("run", "skirmish", "--ticks", 0));

  battle.load(readFileSync(save));
  battle.step(40);
  assert.deepEqual([battle.name, battle.hash()], [new Simulation("volley").name, hashOf("run", "volley", "--ticks", 100)]);
  writeFileSync(save, battle.save());
  battle.startRecording();
  battle.step(20);
  const middle = battle.hash();
  assert.equal(middle, hashOf("run", save, "--ticks", 20));
  battle.command({ faction: battle.factions[0].name, order: "wait" });
  battle.step(20);
  writeFileSync(replay, battle.stopRecording());
  assert.equal(battle.hash(), hashOf("replay", replay));

  const played = new Simulation(readFileSync(replay));
  played.step(999);
  assert.deepEqual([played.timeline, played.hash()], [{ first: 100, last: 140 }, battle.hash()]);
  played.seek(120);
  assert.equal(played.hash(), middle);
  assert.match(new Simulation(readFileSync(replay).subarray(0, -9)).warnings[0], /cut off/);
});

test("every combat trait gives the command's result", () => {
  const path = fileURLToPath(new URL("../../../xtask/scenarios/every-combat-trait.toml", import.meta.url));
  assert.deepEqual(new Simulation(readFileSync(path, "utf8")).run(600), JSON.parse(native("run", path, "--max-ticks", 600, "--json")));
});

test("ranks, riders and walls give the command's result, and a page hears a wall fall", () => {
  const path = fileURLToPath(new URL("../../../xtask/scenarios/ranks-and-walls.toml", import.meta.url));
  const battle = new Simulation(readFileSync(path, "utf8"));
  const falls = [];
  battle.onEvents((events) => falls.push(...events.filter(({ type }) => type === "wallFell")));
  assert.deepEqual(battle.run(600), JSON.parse(native("run", path, "--max-ticks", 600, "--json")));
  assert.equal(falls[0].x, 1200);
});

test("a page reads shields, causes and a game's values, and gives an upgrade", () => {
  const battle = new Simulation(`rules_version = 2
    map = { width = 900, height = 900 }
    game = { gold = 500, title = "Siege" }
    kinds.pikeman = { attack = 4, bonus.mounted = 2.5, game.cost = { wood = 25 } }
    kinds.knight = { hp = 100, tags = ["mounted"], shield.hp = 3 }
    armies = [{ faction = "blue", kind = "pikeman", count = 1, at = [100, 100] }, { faction = "red", kind = "knight", count = 1, at = [121, 100], order = "wait" }]`);
  assert.deepEqual([battle.game, battle.kinds[0].game], [{ gold: 500, title: "Siege" }, { "cost.wood": 25 }]);
  assert.deepEqual([battle.kinds[1].tags, battle.kinds[1].shield, battle.unit(1).shield], [["mounted"], 3, 3]);
  const hits = [];
  battle.onEvents((events) => hits.push(...events.filter(({ type }) => type === "hit").map(({ amount, cause }) => [amount, cause])));
  battle.step(1);
  assert.deepEqual([battle.unit(1).shield, battle.unit(1).health, battle.unit(1).hp], [0, 97.5, 98]);
  battle.command({ faction: "blue", kind: "pikeman", order: "upgrade", attack: 1 });
  battle.step(6);
  assert.deepEqual(hits, [[5.5, "melee"], [6.5, "melee"]]);
});

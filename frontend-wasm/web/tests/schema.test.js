// A validator and the reader agree on what `leveret schema` describes.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Ajv } from "ajv";
import { parse } from "smol-toml";
import init, { Simulation } from "../../dist/leveret.js";
import { native } from "./support.js";

await init();
const validate = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(JSON.parse(native("schema")));
const MAP = "map = { width = 500, height = 500 }\n";
const ARMY = 'faction = "a", count = 1, at = [9, 9]';

test("every built-in scenario is valid, and so is each that has every mechanic", () => {
  const folder = new URL("../../../xtask/scenarios/", import.meta.url);
  const files = [...readdirSync(folder).map((name) => new URL(name, folder)), new URL("../../../template/hill.toml", import.meta.url)];
  const american = `rules_version = 2\n${MAP}factions.a.color = "#abc"\nkinds.b = { defense = 1, armor = { melee = 1 } }`;
  for (const text of [...Simulation.scenarios().map(({ text }) => text), ...files.map((file) => readFileSync(file, "utf8")), american]) {
    assert.ok(validate(parse(text)), `${text.slice(0, 80)}\n${JSON.stringify(validate.errors)}`);
  }
});

test("both refuse each wrong file", () => {
  const wrong = [
    "hills = []",
    "seed = -1",
    "rules_version = 3",
    "fog = 2",
    "min_damage = 2",
    "woods = []",
    "kinds.a.hp = 0",
    "kinds.a.hp = 1.5",
    "kinds.a.flying = true",
    "kinds.a.shot.path = 'arc'",
    "kinds.a.shot.sped = 1",
    "kinds.a.accuracy = 1.5",
    "kinds.a.sprite = 'dragon'",
    "kinds.a.skills = [{ cost = 0 }]",
    "rules_version = 2\nkinds.a.resistance.pierce = 2",
    "rules_version = 2\nkinds.a.sidearm.hp = 2",
    "rules_version = 2\nkinds.a.targets = ['sea']",
    "factions.a.colour = 'blue'",
    "armies = { count = 1 }",
    "armies = [{ faction = 'a', count = 1 }]",
    "armies = [{ count = 1, at = [9, 9] }]",
    "armies = [{ faction = 'a', count = 'many', at = [9, 9] }]",
    "armies = [{ faction = 'a', count = 1, at = [9, 9, 9] }]",
    `armies = [{ ${ARMY}, order = 'dance' }]`,
    `armies = [{ ${ARMY} }]\norders = [{ faction = 'a', order = 'hold' }]`,
    `armies = [{ ${ARMY} }]\norders = [{ time = 1, faction = 'a', order = 'modify', attack = 1 }]`,
    `armies = [{ ${ARMY} }]\norders = [{ time = 1, spawn = { ${ARMY}, arrives = 2 } }]`,
    "walls = [{ width = 9 }]",
    "walls = [{ area = [1, 1, 9, 9], speed = 0.5 }]",
    "slow_ground = [{ area = [1, 1, 9, 9], speed = 0 }]",
    "victory = [{ time = 1 }]",
    "forest.species = []",
    "limits.units = 4000001",
  ];
  for (const text of ["", "map = { width = 0, height = 9 }", ...wrong.map((lines) => MAP + lines)]) {
    assert.equal(validate(parse(text)), false, text);
    assert.throws(() => new Simulation(`${text}\n`), /^Error: scenario/, text);
  }
});

// Drawing on the studio's map.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "smol-toml";
import { button, openEditor, paste, PHONE, resultOf, run, textOf } from "./studio-support.js";
import { frames, native } from "./support.js";

/** The pixel at which a place is shown, by the outline of the map. */
async function pixelOf(page, [x, y]) {
  await frames(page, 2);
  return page.locator("#board .edge").evaluate((edge, [x, y]) => {
    const { x: left, y: top } = new DOMPoint(x, y).matrixTransform(edge.getScreenCTM());
    return [left, top];
  }, [x, y]);
}

async function dragPixels(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

const drag = async (page, from, to) => dragPixels(page, await pixelOf(page, from), await pixelOf(page, to));
const click = async (page, place) => page.mouse.click(...(await pixelOf(page, place)));
const field = (page, key) => page.locator("#inspector").getByLabel(key, { exact: true });
const valuesOf = async (page) => parse(await textOf(page));

async function draw(page, tool, from, to) {
  await button(page, tool).click();
  await drag(page, from, to);
}

async function dragHandle(page, role, index, to) {
  await frames(page, 2);
  const box = await page.locator(`#board .handle.${role}`).nth(index).boundingBox();
  await dragPixels(page, [box.x + box.width / 2, box.y + box.height / 2], await pixelOf(page, to));
}

function assertNear(found, wanted, slack = 6) {
  assert.ok(found.length === wanted.length && found.every((value, index) => Math.abs(value - wanted[index]) <= slack), `${found} is not near ${wanted}`);
}

/** The box round the centres of an army's units, as the engine places them. */
async function extentOf(text, faction) {
  const { default: init, Simulation } = await import("../../dist/leveret.js");
  await init();
  const units = new Simulation(text).unitsIn([0, 0, 65536, 65536], faction);
  const xs = units.map(({ x }) => x);
  const ys = units.map(({ y }) => y);
  return { box: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)], facing: Math.round(units[0].facing + 360) % 360 };
}

test("a battle that is drawn with the pointer alone has the command's hash", async (t) => {
  const page = await openEditor(t, "new");
  await draw(page, "Army", [200, 500], [400, 1100]);
  await button(page, "Army").click();
  await field(page, "kind").selectOption("archer");
  await field(page, "order").selectOption("guard");
  await drag(page, [1900, 600], [2000, 1000]);
  await draw(page, "Wall", [1500, 300], [1500, 1300]);
  await draw(page, "Gate", [1500, 700], [1500, 900]);
  await field(page, "open").check();
  await draw(page, "Slow ground", [1100, 600], [1400, 1000]);
  await draw(page, "Wood", [600, 100], [1000, 500]);
  await draw(page, "Wood", [600, 1100], [1000, 1500]);
  await draw(page, "Area to hold", [1600, 650], [1850, 950]);

  const text = await textOf(page);
  const { armies, walls, slow_ground: slow, woods, victory } = parse(text);
  assert.deepEqual(armies.map(({ faction, kind, count, order }) => [faction, kind, count, order]), [["blue", undefined, 300, "charge"], ["red", "archer", 100, "guard"]]);
  const blue = await extentOf(text, "blue");
  assertNear(blue.box, [210, 510, 390, 1090]);
  assert.deepEqual([blue.facing, (await extentOf(text, "red")).facing], [0, 180]);
  assertNear(walls.flatMap(({ from, to }) => [from[1], to[1]]), [300, 700, 900, 1300, 700, 900]);
  assert.deepEqual([walls[2].gate, walls[2].open], [true, true]);
  assertNear([...slow[0].area, ...woods[1].area, ...victory[0].hold], [1100, 600, 1400, 1000, 600, 1100, 1000, 1500, 1600, 650, 1850, 950]);

  await button(page, "Watch").click();
  const shown = await resultOf(page, "A new battle");
  const result = run(text);
  assert.equal(shown.hash, result.hash);
  assert.match(shown.words, new RegExp(`${result.winner} wins.*tick ${result.ticks.toLocaleString("en")}`, "s"));
  assert.equal(result.trees.alive, woods[0].trees + woods[1].trees);
});

test("each gesture changes its own lines and keeps every comment, and Undo takes it back", async (t) => {
  const page = await openEditor(t, "skirmish");
  const original = native("scenarios", "skirmish");
  await drag(page, [230, 400], [330, 450]);
  const moved = await textOf(page);
  const changed = moved.split("\n").filter((line, index) => line !== original.split("\n")[index]);
  assert.equal(changed.length, 1);
  assert.match(changed[0], /^at = \[3\d\d, 3\d\d\] {9}# the centre of the first unit$/);
  assertNear(parse(moved).armies[0].at, [360, 310]);

  await dragHandle(page, "facing", 0, [330, 50]);
  const turned = await extentOf(await textOf(page), "blue");
  assert.equal(turned.facing, 270);
  assertNear(turned.box, [190, 420, 470, 480]);
  await dragHandle(page, "corner", 2, [580, 530]);
  const grown = await textOf(page);
  assertNear((await extentOf(grown, "blue")).box, [190, 420, 570, 520]);
  assert.equal(parse(grown).armies[0].count, 120);
  assert.deepEqual(grown.match(/#.*/g), original.match(/#.*/g));

  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.equal(await textOf(page), moved);
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await textOf(page), original);
  for (let step = 0; step < 3; step++) await button(page, "Redo").click();
  assert.equal(await textOf(page), grown);
});

test("every sort of thing can be selected, moved, copied and deleted", async (t) => {
  const page = await openEditor(t, "new");
  const text = `rules_version = 2
map = { width = 2000, height = 1000 }
armies = [
  { name = "scouts", faction = "blue", count = 9, scatter = [100, 100, 200, 200] }, # scouts
]
[[Walls]]
from = [400, 100]
through = [[500, 150]]
to = [400, 200]
[[slow-ground]]
area = [800, 200, 700, 100]
[[woods]]
area = [1000, 100, 1100, 200]
trees = 5
[[victory]]
hold = [1300, 100, 1400, 200]
time = 5
`;
  await paste(page, text);
  await page.locator("#things option", { hasText: "area to hold" }).waitFor({ state: "attached" });
  const things = [["armies", "scatter", 150], ["Walls", "from", 500], ["slow-ground", "area", 750], ["woods", "area", 1050], ["victory", "hold", 1350]];
  for (const [, , x] of things) {
    await drag(page, [x, 150], [x, 550]);
    await button(page, "Copy").click();
  }
  const copied = await valuesOf(page);
  for (const [list, key] of things) {
    const [first, second] = copied[list].map((thing) => thing[key][1]);
    assertNear([first], [500]);
    assert.ok(second > first, list);
  }
  assert.deepEqual(copied.armies.map(({ name }) => name), ["scouts", "scouts 2"]);
  assertNear(copied.Walls[0].through[0], [500, 550]);
  run(await textOf(page), "--ticks", 1);

  for (let left = 10; left > 0; left--) {
    await page.locator("#things").selectOption({ index: 1 });
    await button(page, "Delete").click();
  }
  assert.equal(await textOf(page), "rules_version = 2\nmap = { width = 2000, height = 1000 }\narmies = [\n]\n");
});

test("a gesture leaves the scenario valid", async (t) => {
  const page = await openEditor(t, "skirmish");
  const assertValid = async () => run(await textOf(page), "--ticks", 1);
  await drag(page, [230, 400], [-300, 900]);
  await assertValid();
  for (const order of ["move", "line_up", "advance", "hold"]) {
    for (const index of [1, 2]) {
      await page.locator("#things").selectOption({ index });
      await field(page, "order").selectOption(order);
    }
    await assertValid();
  }
  await page.locator("#things").selectOption({ index: 1 });
  await field(page, "kind").selectOption("badger");
  await assertValid();

  // Orders name the reserve, and the faction that these two armies are all of.
  await click(page, [1080, 120]);
  await page.keyboard.press("Delete");
  await page.getByText("the order or victory that named it").waitFor();
  await click(page, [800, 400]);
  await field(page, "faction").selectOption("yellow");
  assert.deepEqual((await assertValid()).factions.map(({ name }) => name), ["blue", "yellow", "red"]);
});

test("a new name reaches the orders, a mistyped place is refused, and a drag is dropped if its thing goes", async (t) => {
  const page = await openEditor(t, "skirmish");
  const enter = (key, text) => field(page, key).fill(text).then(() => field(page, key).press("Enter"));
  await click(page, [1080, 120]);
  await enter("name", "rearguard");
  await enter("at", "300");
  assert.equal(await field(page, "at").evaluate((input) => input.validationMessage), "Write it as x, y");
  await enter("at", "1000 90");
  const { armies, orders } = await valuesOf(page);
  assert.deepEqual([armies[2].at, orders[0].army], [[1000, 90], "rearguard"]);

  await page.mouse.move(...(await pixelOf(page, [230, 400])));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, [400, 400])));
  await page.keyboard.press("Delete");
  await page.mouse.up();
  assert.deepEqual((await valuesOf(page)).armies, armies.slice(1));

  // The history of a draft outlives a look at another scenario.
  await page.locator("#choice").selectOption("volley");
  await page.locator("#choice").selectOption({ index: 1 });
  await button(page, "Undo").click();
  assert.deepEqual((await valuesOf(page)).armies, armies);
});

test("typing moves what is on the map, and a mistake leaves the map as it was", async (t) => {
  const page = await openEditor(t, "new");
  const colourAt = async (place) => {
    const [x, y] = await pixelOf(page, place);
    return page.locator("#board canvas").evaluate((canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data].slice(0, 3).join();
    }, [x, y]);
  };
  const text = 'map = { width = 9000, height = 9000 }\n[[armies]]\nfaction = "red"\ncount = 2500\nat = [6000, 6000]\n';
  await paste(page, text);
  await page.locator("#things option", { hasText: "2,500 red" }).waitFor({ state: "attached" });
  const red = await colourAt([6500, 6500]);
  assert.notEqual(red, await colourAt([1500, 1500]));
  await paste(page, text.replaceAll("6000", "1000"));
  await page.waitForFunction(() => document.querySelector("#board polygon").points[0].x === 990);
  assert.equal(await colourAt([1500, 1500]), red);
  assert.match(await page.mouse.move(...(await pixelOf(page, [4500, 4500]))).then(() => page.locator("#place").textContent()), /^x 4[45]\d\d, y 4[45]\d\d$/);

  await paste(page, "[[armies");
  await page.locator("#mistake").waitFor();
  await draw(page, "Wall", [100, 100], [900, 900]);
  await page.locator("#said").getByText("Mend the mistake in the text first.").waitFor();
  assert.equal(await colourAt([1500, 1500]), red);
  assert.equal(await textOf(page), "[[armies");
});

test("a battle can be drawn by keyboard alone", async (t) => {
  const page = await openEditor(t, "new");
  const tabTo = async (selector) => {
    for (let stop = 0; stop < 60 && !(await page.locator(selector).evaluate((element) => element === document.activeElement)); stop++) await page.keyboard.press("Tab");
  };
  await tabTo("#board");
  for (const key of ["a", "Enter", "ArrowLeft", "ArrowLeft", "]", "a", "Enter", "ArrowRight", "ArrowRight", "ControlOrMeta+d", "w", "Enter", "Delete"]) await page.keyboard.press(key);
  const { armies, walls } = await valuesOf(page);
  assert.deepEqual(armies.map(({ faction, angle }) => [faction, angle]), [["blue", 105], ["red", 90], ["red", 90]]);
  assert.ok(armies[0].at[0] < 1200 && armies[1].at[0] > 1300 && walls === undefined);
});

test("on a phone, a finger draws and two zoom", async (t) => {
  const page = await openEditor(t, "new", PHONE);
  const device = await page.context().newCDPSession(page);
  const swipe = async (...paths) => {
    for (let step = 0; step <= 4; step++) {
      const touchPoints = paths.map(([[x0, y0], [x1, y1]], id) => ({ x: x0 + ((x1 - x0) * step) / 4, y: y0 + ((y1 - y0) * step) / 4, id }));
      await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    // A finger that lifts at speed starts a fling, and the browser spends the next tap on stopping that.
    await page.waitForTimeout(200);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await button(page, "Wall").tap();
  await swipe([await pixelOf(page, [400, 300]), await pixelOf(page, [400, 1300])]);
  await button(page, "Army").tap();
  await page.touchscreen.tap(...(await pixelOf(page, [1000, 400])));
  await swipe([await pixelOf(page, [1000, 400]), await pixelOf(page, [1800, 400])]);
  const width = async () => (await pixelOf(page, [2400, 0]))[0] - (await pixelOf(page, [0, 0]))[0];
  const before = await width();
  const [x, y] = await pixelOf(page, [1200, 800]);
  await swipe([[x - 30, y], [x - 60, y]], [[x + 30, y], [x + 60, y]]);
  assertNear([(await width()) / before], [2], 0.1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  const { armies, walls } = await valuesOf(page);
  assertNear([armies[0].count, armies[0].at[0]], [64, 1870], 20);
  assertNear(walls.flatMap(({ from, to }) => [...from, ...to]), [400, 300, 400, 1300], 12);
});

test("a faction is renamed and coloured in its fields, and the battle stays the same", async (t) => {
  const { init, Simulation } = await import("../../dist/leveret.js");
  await init();
  const text = readFileSync(new URL("../../../tests/formats/scenario-1-rules-2.toml", import.meta.url), "utf8").replace(/^factions\.(blue|red).*\n/gm, "");
  // The factions are first mentioned in another order than the armies': green, red, blue.
  const page = await openEditor(t, "new");
  await paste(page, text);
  const factions = new Simulation(text).factions;
  await field(page, "faction 2").fill("English");
  await field(page, "faction 2").blur();
  await page.waitForFunction(() => document.querySelector("#faction-1").value === "English");
  await field(page, "Colour of faction 3").fill("#112233");

  const changed = new Simulation(await textOf(page));
  assert.deepEqual(changed.factions, [factions[0], { ...factions[1], name: "English" }, { ...factions[2], colour: "#112233" }]);
  assert.equal(changed.run().hash, new Simulation(text).run().hash);
  await field(page, "faction 1").fill("english");
  await field(page, "faction 1").blur();
  await page.getByText("There is already a faction named english.").waitFor();
});

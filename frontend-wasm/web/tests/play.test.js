/* global battle */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browse, dist, frames, native, ready, scratch, serve } from "./support.js";

// Units 0 to 11 are a regiment, and 12 to 15 are loose. The tower cannot move, so only orders can win this.
const RAID = `rules_version = 2
map = { width = 1000, height = 1000 }
kinds.tower = { speed = 0, hp = 20, radius = 30, immovable = true, sight = 0 }
kinds.hare.sight = 100
armies = [
  { faction = "Синие", count = 12, columns = 4, at = [200, 450], keep_ranks = true },
  { faction = "Синие", count = 4, at = [200, 650] },
  { faction = "<b>red", kind = "tower", count = 1, at = [800, 400] },
]`;
const html = (attributes) =>
  `<!doctype html><meta name="viewport" content="width=device-width"><script type="module" src="/leveret-element.js"></script>
  <body style="margin: 0"><leveret-battle ${attributes}></leveret-battle>`;
const open = await browse();
const site = await serve(dist, {
  "/raid.html": html('scenario="raid.toml" play="Синие"'),
  "/wrong.html": html('scenario="skirmish" play="bleu"'),
  "/viewer.html": html('scenario="skirmish"'),
  "/raid.toml": RAID,
});
const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

async function show(t, name, options) {
  const page = await open(t, `${site}/${name}.html`, options);
  await ready(page);
  await frames(page);
  return page;
}

function pixelOf(page, x, y) {
  return page.evaluate(([x, y]) => {
    const { camera } = battle;
    const box = battle.shadowRoot.querySelector("canvas").getBoundingClientRect();
    return [box.x + box.width / 2 + (x - camera.x) * camera.zoom, box.y + box.height / 2 + (y - camera.y) * camera.zoom];
  }, [x, y]);
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const selectedCount = (page) => page.evaluate(() => battle.selected.length);

async function isWon(page) {
  await page.getByRole("heading", { name: "Victory for Синие" }).waitFor();
  assert.deepEqual(await page.getByRole("row").last().getByRole("cell").allTextContents(), ["tower", "1", "0"]);
  assert.equal(await page.getByRole("columnheader", { name: "<b>red" }).count(), 1);
  assert.equal(await page.locator("leveret-battle polyline").count(), 2);
  const reserve = await page.evaluate(() => battle.simulation.unit(12));
  assert.ok(reserve.wants === "hold" && reserve.x < 300);
}

test("a game is won by mouse and keyboard, and its recording replays in the command", async (t) => {
  const page = await show(t, "raid");
  await page.getByText("right-click to move").waitFor();
  await page.mouse.click(...(await pixelOf(page, 220, 470)));
  assert.equal(await selectedCount(page), 12);
  await page.keyboard.press("Control+1");
  await page.mouse.move(...(await pixelOf(page, 120, 600)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 320, 740)));
  await page.mouse.up();
  assert.equal(await selectedCount(page), 4);
  await page.keyboard.type("h1");
  await page.mouse.click(...(await pixelOf(page, 450, 300)), { button: "right" });
  await page.keyboard.down("Shift");
  await page.mouse.click(...(await pixelOf(page, 800, 400)), { button: "right" });
  await page.keyboard.up("Shift");

  await button(page, "Restart").click();
  await button(page, "No, play on").click();
  await page.keyboard.type("tt ");
  await isWon(page);

  const file = page.evaluate(() => new Promise((resolve) => battle.addEventListener("file", (event) => (event.preventDefault(), resolve([...event.detail.bytes])))));
  await button(page, "Save the recording").click();
  const path = join(scratch(), "raid.replay");
  writeFileSync(path, Uint8Array.from(await file));
  const hash = await page.evaluate(() => battle.simulation.hash());
  assert.equal(JSON.parse(native("replay", path, "--json")).hash, hash);

  await button(page, "Watch the recording").click();
  await page.waitForFunction((hash) => battle.simulation.timeline && battle.simulation.hash() === hash, hash);
  await button(page, "Play again").click();
  await button(page, "Attack").waitFor();
  assert.deepEqual(await page.evaluate(() => battle.simulation.alive()), [16, 1]);
});

test("a game is won by taps alone, on a phone", async (t) => {
  const page = await show(t, "raid", PHONE);
  const tap = async (x, y) => page.touchscreen.tap(...(await pixelOf(page, x, y)));
  await page.getByText("tap your units").waitFor();
  await button(page, "All").tap();
  await button(page, "Hold").tap();
  await tap(220, 470);
  assert.equal(await selectedCount(page), 12);
  await button(page, "Group").tap();
  await button(page, "2").tap();
  await button(page, "None").tap();
  await button(page, "2").tap();
  await tap(450, 300);
  await button(page, "Queue").tap();
  await button(page, "Attack").tap();
  await tap(760, 400);
  await button(page, "1×").tap();
  await button(page, "2×").tap();
  await button(page, "Run").tap();
  await isWon(page);
});

test("a second finger calls off the first one's box", async (t) => {
  const page = await show(t, "raid", PHONE);
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...spots) => device.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
  const from = await pixelOf(page, 120, 400);
  const to = await pixelOf(page, 320, 740);
  for (const [ending, count] of [[["touchStart", to, from], 0], [["touchCancel"], 0], [["touchMove", to], 16]]) {
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch(...ending);
    if (ending[0] !== "touchCancel") await touch("touchEnd");
    await frames(page);
    assert.equal(await selectedCount(page), count, ending[0]);
  }
});

test("a framework can set `play` as a property, and the method stays", async (t) => {
  const page = await show(t, "viewer");
  await page.evaluate(() => (battle.play = "blue"));
  await button(page, "Attack").waitFor();
  assert.equal(await page.evaluate(() => (battle.play(), battle.paused)), false);
  assert.equal(await page.evaluate(() => ((battle.play = () => "a spy"), battle.play())), "a spy");
});

test("a faction that the battle lacks is an error", async (t) => {
  const page = await open(t, `${site}/wrong.html`);
  await page.getByRole("alert").getByText("no faction named `bleu`").waitFor();
});

test("only some keys repeat, and a Russian layout works", async (t) => {
  const page = await show(t, "viewer");
  await page.mouse.click(500, 100);
  await page.evaluate(() => {
    window.files = 0;
    battle.addEventListener("file", (event) => (event.preventDefault(), window.files++));
    for (const [key, code] of [["л", "KeyK"], ["т", "KeyN"]]) {
      for (const repeat of [false, true, true]) battle.dispatchEvent(new KeyboardEvent("keydown", { key, code, repeat }));
    }
  });
  await page.waitForFunction(() => battle.simulation.tick === 3);
  await frames(page);
  assert.equal(await page.evaluate(() => window.files), 1);
});

test("the buttons are on the screen of a phone that is held sideways", async (t) => {
  const page = await show(t, "raid", { ...PHONE, viewport: { width: 844, height: 390 } });
  assert.deepEqual(await page.locator("leveret-battle").boundingBox(), { x: 0, y: 0, width: 844, height: 390 });
});

test("a button that changes its label moves no other", async (t) => {
  const page = await show(t, "raid", PHONE);
  const boxes = () => page.locator(".play button").evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().toJSON()));
  await button(page, "All").tap();
  const before = await boxes();
  for (const name of ["Formation", "Block", "Line", "1×", "Run"]) {
    await button(page, name).tap();
    await frames(page);
    assert.deepEqual(await boxes(), before);
  }
});

test("a trap in the module is shown, and the element can load another battle", async (t) => {
  const page = await show(t, "raid");
  await page.evaluate(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = () => {
      CanvasRenderingContext2D.prototype.putImageData = putImageData;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    battle.play();
  });
  await page.getByRole("alert").getByText("has panicked").waitFor();
  assert.deepEqual(await page.evaluate(() => [battle.simulation, battle.published]), [undefined, []]);
  await page.evaluate(() => (battle.seed = 2));
  await page.waitForFunction(() => battle.simulation?.tick > 5);
});

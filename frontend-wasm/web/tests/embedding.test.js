// The element as a guest in other people's pages.

/* global battle */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { browse, dist, frames, native, ready, serve } from "./support.js";

const PICTURE = readFileSync(new URL("../../../template/tower.png", import.meta.url));
const dragons = (sprite) => `name = "Dragons"\nmap = { width = 400, height = 200 }\nkinds.dragon.sprite = "${sprite}"\n`;
const page = (body) => `<!doctype html><script type="module" src="/leveret-element.js"></script><body style="height: 4000px; margin: 0">${body}`;
const SKIRMISH = '<leveret-battle scenario="skirmish"></leveret-battle>';
const open = await browse();
const site = await serve(dist, {
  "/plain.html": page(SKIRMISH),
  "/empty.html": page(""),
  "/parents.html": page(["display: flex", "display: flex; flex-direction: column; align-items: center", "display: grid; place-items: center", "display: grid; place-content: center"]
    .map((style) => `<div style="width: 800px; ${style}">${SKIRMISH}</div>`).join("")),
  "/named.html": page('<leveret-battle scenario="mine[1].toml"></leveret-battle>'),
  "/mine[1].toml": dragons("art/dragon#1 50%.png"),
  "/art/dragon%231%2050%25.png": PICTURE,
});

async function show(t, name, options) {
  const page = await open(t, `${site}/${name}.html`, options);
  await ready(page);
  await frames(page);
  return page;
}

/** Sets the scenario of the page's element, and gives the events that follow. */
function load(page, scenario) {
  return page.evaluate(async (scenario) => {
    const heard = [];
    battle.on("error", ({ message, line }) => heard.push(`${line}: ${message}`));
    battle.scenario = scenario;
    await new Promise((ready) => battle.on("ready", ready));
    return heard;
  }, scenario);
}

test("it fills a flex or a centred grid parent", async (t) => {
  const page = await show(t, "parents");
  const sizes = await page.locator("leveret-battle").evaluateAll((all) => all.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
  assert.deepEqual(sizes, Array(4).fill([800, 450]));
});

test("a clicked button takes neither Space nor the page's scrolling, and Escape gives that back", async (t) => {
  const page = await show(t, "plain");
  const scrolls = async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await page.mouse.move(500, 200);
    await page.mouse.wheel(0, 30);
    await frames(page, 20);
    return page.evaluate(() => scrollY > 0);
  };
  await page.getByRole("button", { name: "Restart" }).click();
  await page.evaluate(() => battle.simulation.step(50));
  await page.keyboard.press("Space");
  await page.waitForFunction(() => !battle.paused && battle.simulation.tick > 50);
  await page.getByRole("button", { name: "Pause" }).click();
  assert.equal(await scrolls(), true);
  await page.mouse.click(500, 200);
  assert.equal(await scrolls(), false);
  await page.keyboard.press("Escape");
  assert.equal(await scrolls(), true);
});

test("on a phone it says how to give an order, and a tap gives it", async (t) => {
  const page = await show(t, "plain", { hasTouch: true });
  const tap = async (place) => page.touchscreen.tap(...(await page.evaluate(([placeX, placeY]) => {
    const { x, y, zoom } = battle.camera;
    const box = battle.shadowRoot.querySelector("canvas").getBoundingClientRect();
    return [box.x + box.width / 2 + (placeX - x) * zoom, box.y + box.height / 2 + (placeY - y) * zoom];
  }, place)));
  await tap([500, 700]);
  await tap([260, 260]);
  await page.getByText("Tap a place or an enemy").waitFor();
  await tap([500, 700]);
  assert.deepEqual(await page.evaluate(() => (battle.simulation.step(10), [battle.selected, battle.simulation.unit(0).wants])), [[0], "line_up"]);
  await page.getByRole("button", { name: "Select none" }).tap();
  await page.getByText("Tap a place or an enemy").waitFor({ state: "hidden" });
});

test("a file's name may have brackets, a hash sign or a percent sign", async (t) => {
  const page = await show(t, "named");
  assert.equal(await page.evaluate(() => battle.simulation.name), "Dragons");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a sprite that cannot be used is an error, shown whole, and `files` can supply it", async (t) => {
  const page = await show(t, "plain", { viewport: { width: 375, height: 700 } });
  const [error, ...others] = await load(page, dragons("gone.png"));
  assert.match(error, /^3: scenario:3:.*`gone.png` cannot be used.*404/);
  assert.deepEqual(others, []);
  const overflow = await page.getByRole("alert").evaluate((alert) => alert.scrollWidth - alert.clientWidth);
  assert.deepEqual([overflow, await page.evaluate(() => battle.notice.includes("gone.png"))], [0, false]);
  await page.evaluate((bytes) => (battle.files = { "gone.png": Uint8Array.from(bytes) }), [...PICTURE]);
  await page.getByRole("alert").waitFor({ state: "hidden" });
});

test("it works in a `blob:` and in a `data:` document", async (t) => {
  const page = await open(t, `${site}/empty.html`);
  const html = `${SKIRMISH}<script>${readFileSync(`${dist}/leveret-standalone.js`, "utf8")}</script>`;
  await page.evaluate((html) => {
    for (const src of [URL.createObjectURL(new Blob([html], { type: "text/html" })), `data:text/html;base64,${btoa(unescape(encodeURIComponent(html)))}`]) {
      document.body.append(Object.assign(document.createElement("iframe"), { src }));
    }
  }, html);
  for (const index of [0, 1]) await page.locator("iframe").nth(index).contentFrame().getByRole("application", { name: "Battle: Skirmish" }).waitFor();
});

test("`connect` needs no `URL.canParse`, which Safari 16 lacks", async (t) => {
  const page = await show(t, "plain");
  const state = await page.evaluate(async (site) => {
    delete URL.canParse;
    delete URL.parse;
    battle.connect = site;
    return new Promise((heard) => ["link", "error"].forEach((type) => battle.on(type, ({ state, message }) => heard(state ?? message))));
  }, site);
  assert.match(state, /^(connecting|lost)$/);
});

test("a camera that is set before `ready` is kept", async (t) => {
  const page = await open(t, `${site}/empty.html`);
  await page.evaluate(() => {
    const element = Object.assign(document.createElement("leveret-battle"), { scenario: "skirmish", camera: { x: 300, y: 200, zoom: 2 } });
    document.body.append(element);
  });
  await ready(page);
  await frames(page, 10);
  assert.deepEqual(await page.evaluate(() => battle.camera), { x: 300, y: 200, zoom: 2 });
});

test("`load()` fires `ready`, Load goes back to a save, and a restart clears the spoken result", async (t) => {
  const page = await show(t, "plain");
  const names = await page.evaluate(() => {
    const names = [];
    battle.on("ready", ({ name }) => names.push(name));
    battle.on("file", () => names.push("file"));
    battle.simulation.load(new battle.simulation.constructor("name = 'Other'\nmap = { width = 99, height = 99 }\narmies = [{ faction = 'a', count = 1, at = [9, 9] }, { faction = 'b', count = 3, at = [30, 9] }]").save());
    battle.simulation.step(5);
    return names;
  });
  assert.deepEqual(names, ["Other"]);
  await page.getByRole("button", { name: "Save the battle" }).click();
  await page.evaluate(() => void battle.simulation.run());
  await page.getByRole("status").getByText("Won by b").waitFor();
  await page.getByRole("button", { name: "Restart" }).click();
  await page.getByText("Won by b").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Load the last save" }).click();
  assert.equal(await page.evaluate(() => battle.simulation.tick), 5);
});

test("a result gives a large seed exactly", async (t) => {
  const page = await show(t, "plain");
  const seed = String(2n ** 64n - 3n);
  const result = await page.evaluate((seed) => new battle.simulation.constructor("skirmish", { seed }).run(), seed);
  assert.equal(result.seed, seed);
  assert.equal(result.hash, JSON.parse(native("run", "skirmish", "--seed", result.seed, "--json")).hash);
});

test("on a phone the battle keeps most of the element, and `minimal` has one row of buttons", async (t) => {
  const elements = ["", 'controls="minimal"', 'controls="none"'].map((controls) => `<leveret-battle scenario="skirmish" ${controls}></leveret-battle>`);
  const site = await serve(dist, { "/page.html": `<!doctype html><meta name="viewport" content="width=device-width"><script type="module" src="/leveret-element.js"></script>${elements.join("")}` });
  const page = await open(t, `${site}/page.html`, { viewport: { width: 375, height: 667 } });
  await ready(page);
  for (const canvas of await page.locator("canvas").all()) {
    const { width, height } = await canvas.boundingBox();
    assert.ok(height >= Math.floor((width * 9) / 16), `${width} by ${height}`);
  }
  assert.deepEqual(await page.locator("[controls=minimal] button:visible").allTextContents(), ["Run", "1×", "Restart", "Map"]);
});

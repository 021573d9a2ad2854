/* global battle */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browse, dist, frames, native, ready, scratch, serve } from "./support.js";

const DUEL = `map = { width = 400, height = 200 }
armies = [{ faction = "<b>blue", count = 3, at = [40, 60], order = "charge" }, { faction = "red", count = 1, at = [90, 60] }]`;
const page = (body) => `<!doctype html><script type="module" src="/leveret-element.js"></script><body style="height: 4000px; margin: 37px 53px">${body}`;
const open = await browse();
const site = await serve(dist, {
  "/paused.html": page('<leveret-battle scenario="skirmish" style="width: 800px; height: 560px"></leveret-battle>'),
  "/playing.html": page('<leveret-battle scenario="skirmish" autoplay></leveret-battle>'),
  "/bare.html": page('<leveret-battle scenario="forest" controls="none" style="width: 640px; height: 360px"></leveret-battle>'),
  "/several.html": page(`<leveret-battle autoplay style="width: 300px"><script type="text/toml">${DUEL}</script></leveret-battle>
    <leveret-battle scenario="duel.toml" seed="9" style="width: 300px"></leveret-battle><leveret-battle scenario="gone.toml" style="width: 300px"></leveret-battle>`),
  "/duel.toml": DUEL,
});

async function show(t, name, options) {
  const page = await open(t, `${site}/${name}.html`, options);
  await ready(page);
  await frames(page);
  return page;
}

const tickOf = (page) => page.evaluate(() => battle.simulation.tick);

function pixelOf(page, id) {
  return page.evaluate((id) => {
    const unit = battle.simulation.unit(id);
    const { x, y, zoom } = battle.camera;
    const box = battle.shadowRoot.querySelector("canvas").getBoundingClientRect();
    return [box.x + box.width / 2 + (unit.x - x) * zoom, box.y + box.height / 2 + (unit.y - y) * zoom];
  }, id);
}

test("each built-in scenario gives the native hash", async (t) => {
  const page = await show(t, "paused");
  for (const name of native("scenarios").trim().split("\n").map((line) => line.split(" ")[0])) {
    const ticks = /1m$/.test(name) ? 3 : /100k$/.test(name) ? 30 : 1000;
    const hash = page.evaluate(async ([name, ticks]) => {
      const simulation = new (await import("/leveret.js")).Simulation(name);
      simulation.step(ticks);
      return simulation.hash();
    }, [name, ticks]);
    assert.equal(JSON.parse(native("run", name, "--ticks", ticks, "--json")).hash, await hash, name);
  }
});

test("the canvas has the native pixels, though memory grows between frames", async (t) => {
  const page = await show(t, "bare");
  const png = join(scratch(), "native.png");
  for (const [ticks, zoom] of [[300, 0.25], [500, 1.5], [501, 4], [502, 4]]) {
    native("run", "forest", "--ticks", ticks, "--size", "640x360", "--camera", `4096,3000,${zoom}`, "--png", png);
    const differing = await page.evaluate(async ([ticks, zoom, png]) => {
      (window.kept ??= []).push(new (await import("/leveret.js")).Simulation("map = { width = 9, height = 9 }\nlimits.units = 1e6"));
      battle.simulation.step(ticks - battle.simulation.tick);
      battle.camera = { x: 4096, y: 3000, zoom };
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const reference = new OffscreenCanvas(640, 360).getContext("2d");
      reference.drawImage(await createImageBitmap(new Blob([Uint8Array.from(png)])), 0, 0);
      const [ours, theirs] = [battle.shadowRoot.querySelector("canvas").getContext("2d"), reference].map((pen) => pen.getImageData(0, 0, 640, 360).data);
      const picture = battle.simulation.picture(640, 360, battle.camera);
      return theirs.filter((value, index) => value !== ours[index] || value !== picture[index]).length;
    }, [ticks, zoom, [...readFileSync(png)]]);
    assert.equal(differing, 0, `at zoom ${zoom}`);
  }
});

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test(`a click selects the right unit at a pixel ratio of ${deviceScaleFactor}`, async (t) => {
    const page = await show(t, "paused", { deviceScaleFactor });
    assert.equal(await page.evaluate(() => battle.shadowRoot.querySelector("canvas").width), 800 * deviceScaleFactor);
    for (const id of [22, 95]) {
      await page.mouse.click(...(await pixelOf(page, id)));
      assert.deepEqual(await page.evaluate(() => battle.selected), [id]);
    }
  });
}

test("buttons, keys and orders work, and only what changed is sent to the canvas", async (t) => {
  const page = await show(t, "paused");
  await page.evaluate(() => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    window.sent = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
      window.sent += args[5] * args[6];
      put.apply(this, args);
    };
  });
  await page.getByRole("button", { name: "Step one tick" }).click();
  await page.waitForFunction(() => battle.simulation.tick === 1);
  await frames(page);
  const sent = await page.evaluate(() => window.sent);
  assert.ok(sent > 0 && sent < 800 * 520 * 0.5, `${sent} pixels`);

  await page.mouse.click(...(await pixelOf(page, 22)));
  await page.keyboard.type("hn");
  await page.waitForFunction(() => battle.simulation.unit(22).wants === "hold");
  await page.getByRole("button", { name: "Run" }).click();
  await page.waitForFunction(() => battle.simulation.tick > 10);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("button", { name: "Restart" }).click();
  assert.equal(await tickOf(page), 0);
  await page.evaluate(() => (battle.style.width = "500px"));
  await page.waitForFunction(() => battle.shadowRoot.querySelector("canvas").width === 500);
});

test("the wheel and the keys are the page's until it has focus", async (t) => {
  const page = await show(t, "paused");
  const camera = await page.evaluate(() => battle.camera);
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);
  assert.deepEqual(await page.evaluate(() => battle.camera), camera);
  await page.mouse.click(400, 300);
  await page.mouse.wheel(0, -200);
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction((old) => battle.camera.zoom > 1.3 * old.zoom && battle.camera.y > old.y, camera);
  assert.equal(await page.evaluate(() => scrollY), 40);
});

test("a finger drags, and two pinch", async (t) => {
  const page = await show(t, "paused", { hasTouch: true });
  const device = await page.context().newCDPSession(page);
  const swipe = async (...paths) => {
    for (let step = 0; step <= 10; step++) {
      const touchPoints = paths.map(([from, to], id) => ({ x: from + ((to - from) * step) / 10, y: 300, id }));
      await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await page.touchscreen.tap(450, 450);
  await frames(page);
  const camera = await page.evaluate(() => battle.camera);
  await swipe([500, 400]);
  await page.waitForFunction((old) => Math.abs(battle.camera.x - old.x - 100 / old.zoom) < 3, camera);
  await swipe([400, 350], [500, 550]);
  await page.waitForFunction((old) => Math.abs(battle.camera.zoom / old.zoom - 2) < 0.1, camera);
});

test("it rests off screen, does not catch up, and frees its battle when removed", async (t) => {
  const page = await show(t, "playing");
  await page.waitForFunction(() => battle.simulation.tick > 2);
  await page.evaluate(() => scrollTo(0, 3000));
  await frames(page, 10);
  const rested = await tickOf(page);
  await frames(page, 90);
  assert.equal(await tickOf(page), rested);
  const resumed = await page.evaluate(() => new Promise((heard) => {
    battle.on("tick", ({ tick }) => heard(tick));
    scrollTo(0, 0);
  }));
  assert.ok(resumed <= rested + 3, `${rested}, then ${resumed}`);
  const last = await page.evaluate(async () => {
    const { simulation } = battle;
    battle.remove();
    await new Promise(requestAnimationFrame);
    return Promise.resolve().then(() => simulation.tick).catch((error) => error.message);
  });
  assert.match(last, /freed/);
});

test("it does not start by itself for someone who asks for less motion", async (t) => {
  const page = await show(t, "playing", { reducedMotion: "reduce" });
  await frames(page, 20);
  assert.equal(await tickOf(page), 0);
});

test("several share a page: inline text, a URL, and a URL that fails", async (t) => {
  const page = await show(t, "several");
  const winner = await page.evaluate(() => new Promise((heard) => {
    document.addEventListener("decided", (event) => heard(event.detail.winner));
    battle.restart();
  }));
  assert.equal(winner, "<b>blue");
  assert.equal(await page.evaluate(() => document.querySelectorAll("leveret-battle")[1].simulation.result().seed), 9);
  assert.match(await page.getByRole("alert").textContent(), /gone.toml: cannot be fetched: the server said 404/);
  assert.equal(await page.locator("b").count(), 0);
});

test("the element records, and plays a recording with a timeline", async (t) => {
  const page = await show(t, "paused");
  const record = page.getByRole("button", { name: "Start or end a recording" });
  await record.click();
  await page.evaluate(() => battle.simulation.step(90));
  const [file] = await Promise.all([page.waitForEvent("download"), record.click()]);
  const hash = await page.evaluate(() => battle.simulation.hash());
  assert.equal(JSON.parse(native("replay", await file.path(), "--json")).hash, hash);

  await page.evaluate((bytes) => (battle.scenario = URL.createObjectURL(new Blob([Uint8Array.from(bytes)]))), [...readFileSync(await file.path())]);
  for (const tick of [70, 20]) {
    await page.getByRole("slider").fill(String(tick));
    assert.equal(await page.evaluate(() => battle.simulation.hash()), JSON.parse(native("run", "skirmish", "--ticks", tick, "--json")).hash);
  }
});

test("each version of the rules gives the command's hash in a browser", async (t) => {
  const page = await show(t, "paused");
  for (const version of [1, 2]) {
    const text = native("scenarios", "siege").replace("rules_version = 2", `rules_version = ${version}`);
    const hash = await page.evaluate((text) => new battle.simulation.constructor(text).run(500).hash, text);
    assert.equal(hash, JSON.parse(native("run", "siege", "--set", `rules_version=${version}`, "--ticks", 500, "--json")).hash);
  }
});

// What pages may rely on in the released package. A later release may only add to it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { observe } from "./released/observe.js";
import { browse, dist, ready, serve } from "./support.js";

const open = await browse();
const near = (path) => fileURLToPath(new URL(path, import.meta.url));

/** An object may have gained fields. Everything else must be equal. */
function assertKeeps(now, released, path) {
  if (typeof released !== "object" || released === null) return assert.equal(now, released, `${path} was ${released}, and is ${now}`);
  assert.ok(typeof now === "object" && now !== null, `${path} has gone`);
  assert.equal(now.length, released.length, `${path} has another length`);
  for (const key of Object.keys(released)) assertKeeps(now[key], released[key], `${path}.${key}`);
}

test("the released types still hold", () => {
  const tsc = spawnSync(near("../node_modules/.bin/tsc"), ["--strict", "--project", near("released")], { encoding: "utf8" });
  assert.equal(tsc.status, 0, tsc.stdout);
});

test("the released exports, attributes and values are still there", async () => {
  assertKeeps(await observe(), JSON.parse(readFileSync(near("released/values.json"))), "package");
});

test("the element has its released parts, and fires its released events", async (t) => {
  const types = ["ready", "tick", "decided", "select", "file", "error", "refused", "notice"];
  const site = await serve(dist, {
    "/page.html": `<!doctype html><script>
        window.heard = {};
        for (const type of ${JSON.stringify(types)}) addEventListener(type, (event) => (heard[type] = event), true);
        addEventListener("file", (event) => event.preventDefault());
      </script><script type="module" src="/leveret-element.js"></script><leveret-battle scenario="skirmish"></leveret-battle>`,
  });
  const page = await open(t, `${site}/page.html`);
  await ready(page);
  for (const part of ["canvas", "controls", "game-buttons", "error", "hint", "result"]) assert.equal(await page.locator(`[part~=${part}]`).count(), 1, part);

  const place = await page.evaluate(() => {
    const { x, y } = window.battle.simulation.unit(22);
    window.battle.camera = { x, y, zoom: 1 };
    const box = window.battle.shadowRoot.querySelector("canvas").getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
  await page.mouse.click(...place);
  await page.keyboard.press("k");
  await page.waitForFunction(() => window.heard.select && window.heard.file);
  await page.evaluate(() => {
    window.battle.command({ unit: 3, order: "remove" });
    window.battle.command({ unit: 3, order: "hold", tick: 5 });
    window.battle.simulation.run();
  });
  await page.waitForFunction(() => window.heard.refused && window.heard.notice);
  await page.evaluate(() => (window.battle.scenario = "map = 1"));
  await page.waitForFunction((types) => types.every((type) => window.heard[type]), types);
  const bubbling = await page.evaluate((types) => types.filter((type) => window.heard[type].bubbles), types);
  assert.deepEqual(bubbling, ["ready", "tick", "decided", "select", "file", "refused", "notice"]);
});

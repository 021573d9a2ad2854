/* global battle */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browse, dist, ready, scratch, serve } from "./support.js";

const NAME = "</script></title><img src=x> & “兔”";
const TEXT = `name = "${NAME}"\nmap = { width = 600, height = 400 }\narmies = [{ faction = "${NAME}", count = 9, at = [99, 99] }]`;
const open = await browse();
const site = await serve(dist);

test("a mistake is shown in place, while the old battle carries on", async (t) => {
  const page = await open(t, `${site}/index.html`, { viewport: { width: 375, height: 700 } });
  await ready(page);
  await page.locator("#choice").selectOption("skirmish");
  await page.waitForFunction(() => battle.simulation.name === "Skirmish");
  await page.locator("#text").fill(TEXT.replace("count", "cuont"));
  await page.locator("#mark").waitFor();
  assert.match(await page.locator("#mistake").textContent(), /scenario:3:.*did you mean `count`/s);
  assert.deepEqual(await page.evaluate(() => [battle.simulation.name, document.documentElement.scrollWidth]), ["Skirmish", 375]);
});

test("a link and a downloaded page hold the scenario and the seed, and names stay text", async (t) => {
  const page = await open(t, `${site}/index.html`, { permissions: ["clipboard-read", "clipboard-write"] });
  await ready(page);
  await page.locator("#text").fill(TEXT);
  await page.locator("#seed").fill("42");
  await page.locator("#legend").getByText(NAME).waitFor();
  await page.getByRole("button", { name: "Copy a link" }).click();
  await page.getByText("Copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const file = join(scratch(), "battle.html");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download as HTML" }).click();
  await (await downloading).saveAs(file);

  for (const copy of [await open(t, link), await open(t, pathToFileURL(file).href, { offline: true })]) {
    await ready(copy);
    await copy.waitForFunction(() => battle.simulation.tick > 0);
    assert.deepEqual(await copy.evaluate(() => [battle.simulation.name, battle.simulation.result().seed, document.images.length]), [NAME, 42, 0]);
  }
});

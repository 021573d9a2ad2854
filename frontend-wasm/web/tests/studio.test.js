// The studio's front door, and how battles come into it and leave it.

/* global battle */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, choose, downloadBy, openEditor, openPage, openStudio, paste, PHONE, resultOf, run, site, textOf, write } from "./studio-support.js";
import { dist, frames, native, ready, serve } from "./support.js";

const NAME = "</script></title><img src=x> & “兔”";
const TEXT = `name = "${NAME}"\nmap = { width = 600, height = 400 }\narmies = [{ faction = "${NAME}", count = 9, at = [99, 99] }, { faction = "b", count = 1, at = [500, 99] }]`;
/** This is the link that the released page's code makes for its "skirmish" with the seed 7. */
const RELEASED_LINK = readFileSync(new URL("released/link.txt", import.meta.url), "utf8").trim();
const PICTURE = readFileSync(new URL("../../../template/tower.png", import.meta.url));
const WITH_PICTURES = `name = "Pictures"\nrules_version = 2\nmap = { width = 600, height = 400 }\nterrain.mask = "art/mask [1].png"\nkinds.dragon.sprite = "dragon#1.png"
armies = [{ faction = "a", kind = "dragon", count = 9, at = [20, 20], order = "charge" }, { faction = "b", count = 1, at = [90, 20] }]\n`;

const scenarioList = (page) => page.locator("#choice");
const shows = (page, name) => page.waitForFunction((name) => document.querySelector("leveret-battle")?.simulation?.name === name, name);

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]));
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

for (const [screen, options] of [["desktop", {}], ["phone", PHONE]]) {
  test(`on a ${screen}, the first screen says what this is, runs a battle and offers three ways in`, async (t) => {
    const page = await openStudio(t, options);
    const { width, height } = page.viewportSize();
    await page.waitForFunction(() => battle.simulation.tick > 2);
    for (const part of [page.getByText("An engine for mass battles"), page.locator("leveret-battle"), ...["Watch", "Play", "Edit"].map((name) => button(page, name))]) {
      const box = await part.boundingBox();
      assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height, JSON.stringify(box));
    }
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.ok(!fetched.some((name) => name.endsWith("studio.wasm")), "the first screen waits for the editor's module");

    await button(page, "Play").focus();
    await page.keyboard.press("Enter");
    await page.getByText("You command blue").waitFor();
    await page.getByLabel("Command").selectOption("red");
    await page.getByText("You command red").waitFor();
    await page.evaluate(() => (window.game = battle.simulation));
    await button(page, "Edit").click();
    await page.locator("#board canvas").waitFor();
    await button(page, "Play").click();
    await frames(page, 10);
    assert.ok(await page.evaluate(() => battle.simulation === window.game), "a look at the editor ends the game");
    for (const name of ["Edit", "Kinds", "Run"]) {
      await button(page, name).first().click();
      await page.locator(".cm-editor").waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
    }
  });
}

test("a module that fails to load leaves a message", async (t) => {
  for (const broken of ["/leveret.wasm", "/studio.js"]) {
    const page = await openPage(t, `${await serve(dist, { [broken]: "" })}/index.html`);
    await page.getByText(broken === "/studio.js" ? "If this stays" : "The engine could not be loaded").waitFor();
  }
});

test("Who wins? gives the rates of `leveret batch`, and a seed plays its battle", async (t) => {
  const page = await openEditor(t, "new");
  const text = `name = "Even"\nrules_version = 2\nseed = 500\nmap = { width = 300, height = 200 }\nkinds.hare.accuracy = 0.5\nvictory = [{ time_limit = 7 }]
armies = [{ faction = "a", count = 5, scatter = [0, 0, 99, 199], order = "charge" }, { faction = "b", count = 5, scatter = [200, 0, 299, 199], order = "charge" }]\n`;
  await paste(page, text);
  await button(page, "Who wins?").click();
  await page.getByText("100 runs, seeds 500 to 599").waitFor();
  const words = (line) => line.trim().split(/\s+/).slice(0, 6);
  const rows = await page.getByRole("table", { name: "Win rates" }).locator("tbody tr").allInnerTexts();
  const printed = native("batch", write("even.toml", text), "--runs", 100).trim().split("\n").slice(2);
  assert.deepEqual(rows.map(words), printed.map(words));
  assert.equal(rows.length, 3);

  const result = run(text, "--seed", 537);
  await page.getByRole("button", { name: /^Seed 537:/ }).click();
  await page.waitForFunction(() => battle.simulation.seed === 537n && battle.simulation.tick > 0);
  assert.equal((await resultOf(page, "Even")).hash, result.hash);
  assert.equal(run(await textOf(page)).hash, result.hash);
  assert.equal(await page.getByRole("toolbar", { name: "Seeds" }).getByRole("button").count(), 100);
});

test("Who wins? shows its progress, and can be stopped", async (t) => {
  const page = await openStudio(t);
  await button(page, "Who wins?").click();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0, null, { timeout: 60_000 });
  assert.ok(page.workers().length > 0);
  await button(page, "Stop").click();
  await page.getByText(/Stopped after \d+ of 100, seeds 1 to/).waitFor();
  while (page.workers().length > 0) await page.waitForTimeout(50);
});

test("a scenario opens with its sprite and its mask, which a reload and a downloaded page keep", async (t) => {
  const page = await openStudio(t);
  write("dragon#1.png", PICTURE);
  const { hash } = run(WITH_PICTURES.replace("art/", "").replace(/^/, `# ${write("mask [1].png", PICTURE)}\n`), "--ticks", 50);
  const hashOf = async (page) => {
    await shows(page, "Pictures");
    await page.getByRole("alert").waitFor({ state: "hidden" });
    return page.evaluate(() => {
      const element = document.querySelector("leveret-battle");
      element.restart();
      element.simulation.step(50);
      return element.simulation.hash();
    });
  };
  await drop(page, { "mine[1].toml": Buffer.from(`\ufeff${WITH_PICTURES.replaceAll("\n", "\r\n")}`, "utf16le"), "dragon#1.png": PICTURE });
  await page.getByText("The scenario also names art/mask [1].png").waitFor();
  await choose(page, write("mask [1].png", PICTURE));
  assert.equal(await hashOf(page), hash);

  const file = write("pictures.html", readFileSync(await (await downloadBy(page, "Download as HTML")).path()));
  await page.reload();
  assert.equal(await hashOf(page), hash);
  assert.equal(await hashOf(await openPage(t, pathToFileURL(file).href, { offline: true })), hash);
});

test("a save opens where it was, and a recording with its timeline", async (t) => {
  const page = await openStudio(t, { reducedMotion: "reduce" });
  const save = write("mid.save", "");
  const recording = write("whole.replay", "");
  const { hash } = JSON.parse(native("run", "skirmish", "--seed", 3, "--ticks", 200, "--save", save, "--record", recording, "--json"));
  await choose(page, save);
  await page.waitForFunction((hash) => battle.simulation.hash() === hash, hash);
  assert.equal(await page.getByLabel("Seed", { exact: true }).inputValue(), "3");

  await drop(page, { "whole.replay": readFileSync(recording) });
  await page.getByRole("slider").fill("120");
  assert.equal(await page.evaluate(() => battle.simulation.hash()), JSON.parse(native("run", "skirmish", "--seed", 3, "--ticks", 120, "--json")).hash);

  await drop(page, { "cut.save": readFileSync(save).subarray(0, 500) });
  await page.locator("#said").getByText(/^cut\.save: /).waitFor();
  await drop(page, { "a.toml": TEXT, "b.toml": TEXT });
  await page.getByText("Open one battle at a time").waitFor();
  assert.equal(await page.evaluate(() => battle.simulation.tick), 120);
});

test("a draft survives a reload, the choice of another scenario, and another tab", async (t) => {
  const page = await openEditor(t, "skirmish");
  await paste(page, `${TEXT}\n[half typed`);
  await page.reload();
  await page.locator(".cm-editor").getByText("half typed").waitFor();

  await scenarioList(page).selectOption("volley");
  await paste(page, 'name = "Second"');
  const other = await page.context().newPage();
  await other.goto(`${site}/index.html`);
  await button(other, "Edit").click();
  await paste(other, 'name = "Third"');
  await paste(page, 'name = "Second again"');

  const drafts = await scenarioList(page).locator('optgroup[label="Your drafts"] option').allTextContents();
  assert.deepEqual(drafts.map((draft) => draft.split(" (draft")[0]), ["Second again", "Third", NAME]);
  await scenarioList(page).selectOption({ label: drafts[2] });
  await page.locator(".cm-editor").getByText("half typed").waitFor();
  assert.equal(await textOf(page), `${TEXT}\n[half typed`);

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete this draft").click();
  await page.waitForFunction(() => document.querySelectorAll('optgroup[label="Your drafts"] option').length === 2);
});

test("a browser that cannot keep a draft says so, and asks before the text is lost", async (t) => {
  const page = await openEditor(t, "skirmish");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await paste(page, TEXT);
  await page.getByText("This browser cannot keep the draft").waitFor();
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await scenarioList(page).selectOption("volley");
  await asked;
  assert.equal(await textOf(page), TEXT);
});

test("a running recording is handed over before typing or a choice changes the battle", async (t) => {
  const page = await openStudio(t);
  const changes = {
    choice: () => scenarioList(page).selectOption("skirmish"),
    typing: async () => {
      await button(page, "Edit").click();
      await page.getByRole("textbox", { name: "Scenario text" }).press(" ");
    },
  };
  for (const [name, change] of Object.entries(changes)) {
    await page.getByRole("button", { name: "Start or end a recording" }).click();
    await page.evaluate(() => battle.simulation.step(30));
    const [file] = await Promise.all([page.waitForEvent("download"), change()]);
    assert.ok(JSON.parse(native("replay", await file.path(), "--json")).ticks >= 30, name);
    await shows(page, "Skirmish");
  }
});

test("a link of the released page opens the same battle", async (t) => {
  const page = await openPage(t, `${site}/index.html${RELEASED_LINK}`);
  assert.equal((await resultOf(page, "Skirmish")).hash, JSON.parse(native("run", "skirmish", "--set", "rules_version=1", "--seed", 7, "--json")).hash);
  await page.evaluate(() => (location.hash = location.hash.slice(0, -40)));
  await page.getByText("That link is damaged or cut short.").waitFor();
});

test("a draft that the released studio kept still opens", async (t) => {
  const page = await openPage(t, `${site}/index.html`);
  const id = "leveret-draft:1798761600000-kept";
  const draft = { id, text: native("scenarios", "skirmish").replace("Skirmish", "Kept"), seed: "7", hasPictures: false, changedAt: 1798761600000 };
  await page.evaluate((draft) => localStorage.setItem(draft.id, JSON.stringify(draft)), draft);
  await page.reload();
  await scenarioList(page).selectOption(id);
  assert.equal((await resultOf(page, "Kept")).hash, JSON.parse(native("run", "skirmish", "--seed", 7, "--json")).hash);
});

test("a link and a downloaded page hold the scenario and the seed, and names stay text", async (t) => {
  const page = await openEditor(t, "new", { permissions: ["clipboard-read", "clipboard-write"] });
  await paste(page, "map = 1");
  await button(page, "Copy a link").click();
  await page.getByText("Mend the scenario first.").waitFor();
  assert.equal(new URL(page.url()).hash, "");

  await paste(page, TEXT);
  await page.getByLabel("Seed", { exact: true }).fill("42");
  const file = write("battle.html", readFileSync(await (await downloadBy(page, "Download as HTML")).path()));
  await button(page, "Copy a link").click();
  await page.getByText("Copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole("textbox", { name: "Scenario text" }).press(" ");
  assert.deepEqual([await page.getByText("Copied.").count(), new URL(page.url()).hash], [0, ""]);

  for (const copy of [await openPage(t, link), await openPage(t, pathToFileURL(file).href, { offline: true })]) {
    await ready(copy);
    await copy.waitForFunction(() => battle.simulation.tick > 0);
    assert.deepEqual(await copy.evaluate(() => [battle.simulation.name, battle.simulation.result().seed, document.images.length]), [NAME, 42, 0]);
  }
});

test("the legend and the chart keep to what fog lets the reader see", async (t) => {
  const page = await openStudio(t);
  await scenarioList(page).selectOption("king-of-the-hill");
  await page.locator("#legend").getByText("red unseen").waitFor();
  await page.waitForFunction(() => battle.simulation.tick > 10);
  const hasRed = () => page.locator("#chart").evaluate((chart) => {
    const { data } = chart.getContext("2d").getImageData(0, 0, chart.width, chart.height);
    return data.some((red, index) => index % 4 === 0 && red > 200);
  });
  assert.equal(await hasRed(), false);
  await page.locator("leveret-battle canvas").press("v");
  await page.locator("#legend").getByText("blue unseen").waitFor();
  await page.evaluate(() => new Promise((heard) => battle.on("tick", ({ tick }) => tick > battle.start + 10 ? heard() : (battle.start ??= tick))));
  assert.equal(await hasRed(), true);
});

// The studio's text editor and its forms.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "smol-toml";
import { button, openEditor, paste, PHONE, run, textOf, write } from "./studio-support.js";
import { native } from "./support.js";

const field = (page, key) => page.locator("#kinds .form").getByLabel(key, { exact: true });

async function fill(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

for (const [screen, options] of [["desktop", {}], ["phone", PHONE]]) {
  test(`on a ${screen}, a mistake far down is marked and scrolled to`, async (t) => {
    const page = await openEditor(t, "new", options);
    const text = `# 🐇\nmap = { width = 99, height = 99 }\n${"\n".repeat(200)}armies = [{ faction = "🐇", cuont = 1, at = [9, 9] }]\n${"\n".repeat(200)}`;
    await paste(page, text);
    await page.locator("#mistake").getByText(/scenario:203:.*did you mean `count`/s).waitFor();
    const mark = page.locator(".cm-lintRange-error");
    assert.equal(await mark.textContent(), "cuont");
    await page.waitForFunction(() => {
      const [mark, editor] = [".cm-lintRange-error", ".cm-scroller"].map((name) => document.querySelector(name)?.getBoundingClientRect());
      return mark?.top >= editor.top && mark.bottom <= editor.bottom;
    });
    await page.locator(".cm-lineNumbers").getByText("203", { exact: true }).waitFor();

    await button(page, "Go to line 203").click();
    for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight"]) await page.keyboard.press(key);
    await page.keyboard.insertText("cou");
    await page.locator("#mistake").waitFor({ state: "hidden" });
    assert.equal(await mark.count(), 0);
  });
}

test("headings, keys, words and the scenario's own names are completed, and the text is coloured", async (t) => {
  const page = await openEditor(t, "new");
  const accept = async (typed, offered) => {
    await page.keyboard.type(typed);
    await page.getByRole("listbox", { name: "Completions" }).getByRole("option", { name: offered, exact: true }).click();
  };
  await page.getByRole("textbox", { name: "Scenario text" }).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await accept("shot = { spr", "spread");
  await page.keyboard.type("3");
  await page.keyboard.press("End");
  await accept("\n[[arm", "armies");
  await page.keyboard.press("End");
  await accept("\nfact", "faction");
  await accept("", "red");
  await accept("\nkin", "kind");
  await accept("", "giant");
  await accept('\norder = "ch', "charge");
  await accept("\nkeep", "keep_ranks");
  await accept("", "true");
  assert.match(await textOf(page), /shot = \{ spread = 3\}\n\[\[armies\]\]\nfaction = "red"\nkind = "giant"\norder = "charge"\nkeep_ranks = true$/);

  await page.getByRole("textbox", { name: "Scenario text" }).focus();
  await page.keyboard.type("\nkeep_ranks = true", { delay: 30 });
  await page.getByRole("listbox", { name: "Completions" }).waitFor({ state: "hidden" });
  await page.keyboard.type("\ncou");
  await page.locator(".cm-completionInfo").getByText("The number of units. A whole number from 0 to 4,000,000.").waitFor();
  const colours = await page.locator(".cm-line span").evaluateAll((spans) => new Set(spans.map((span) => getComputedStyle(span).color)).size);
  assert.ok(colours >= 4, `${colours} colours`);
});

test("a kind's form has every key of the schema, and edits the text in place", async (t) => {
  const page = await openEditor(t, "skirmish");
  await button(page, "Kinds").click();
  await button(page, "badger").click();
  const schema = JSON.parse(native("schema")).properties.kinds.additionalProperties.properties;
  const shown = await page.locator("#kinds .form > * > :is(label, legend)").allInnerTexts();
  const declared = Object.keys(schema).filter((key) => !schema[key].$comment && key !== "game");
  assert.deepEqual(shown.map((key) => key.trim()).sort(), declared.sort());
  await page.locator("#kinds").getByText("The radius of the unit's body. From 0.25 to 500.").waitFor();

  await fill(field(page, "attack"), "11");
  await fill(field(page, "speed"), "");
  await field(page, "shot").check();
  await fill(field(page, "spread"), "2.5");
  await fill(page.getByLabel("Add a name to bonus"), "hare");
  await fill(field(page, "hare"), "3");
  await button(page, "Add to skills").click();
  const text = await textOf(page);
  assert.match(text, /^attack = 11 {13}# a blow takes/m);
  const { speed, shot, bonus, skills } = parse(text).kinds.badger;
  assert.deepEqual(JSON.parse(JSON.stringify([speed, shot, bonus, skills])), [null, { spread: 2.5 }, { hare: 3 }, [{ effect: "heal" }]]);
  run(text, "--ticks", 1);

  await fill(field(page, "accuracy"), "7");
  await page.locator("#mistake").getByText("`accuracy` must be from 0 to 1").waitFor();
  assert.equal(await field(page, "accuracy").evaluate((input) => input === document.activeElement), true);
});

test("the hits to a kill are the command's, and follow the form", async (t) => {
  const page = await openEditor(t, "counters");
  await button(page, "Kinds").click();
  await fill(page.getByLabel("Name of a new kind"), "<b>ogre");
  await fill(field(page, "hp"), "333");
  const table = page.getByRole("table", { name: "Hits to kill" });
  await table.getByText("333", { exact: true }).first().waitFor();
  const cells = await table.locator("tbody td div").allInnerTexts();
  const printed = native("check", write("kills.toml", await textOf(page))).split("attacker")[1].trim().split("\n").slice(1);
  assert.deepEqual(cells.map((cell) => cell.match(/[\d.,]+/g)), printed.map((line) => line.trim().split(/\s+/).slice(-2)));
  assert.equal(await table.getByRole("rowheader", { name: "<b>ogre" }).count(), 1);
});

test("a key that needs later rules offers them", async (t) => {
  const page = await openEditor(t, "new");
  await paste(page, "# Mine.\nname = 'Old'\n\n[map]\nwidth = 99\nheight = 99\n\n[kinds.hare]\nflying = true\n");
  await button(page, "Use version 2 of the rules").click();
  await page.locator("#mistake").waitFor({ state: "hidden" });
  assert.match(await textOf(page), /^# Mine.\nname = 'Old'\nrules_version = 2\n\n\[map\]/);
});

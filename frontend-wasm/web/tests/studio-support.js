// Works the studio through its controls, as a reader does.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { browse, dist, frames, native, ready, scratch, serve } from "./support.js";

export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
export const openPage = await browse();
export const site = await serve(dist);
const folder = scratch();

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function openStudio(t, options = {}) {
  const page = await openPage(t, `${site}/index.html`, { viewport: { width: 1366, height: 768 }, ...options });
  await ready(page);
  return page;
}

/** Opens the editor on a choice of the list of scenarios. */
export async function openEditor(t, choice, options) {
  const page = await openStudio(t, options);
  await page.getByRole("combobox", { name: "Scenario" }).selectOption(choice);
  await button(page, "Edit").click();
  await page.locator("#board canvas").waitFor();
  await frames(page);
  return page;
}

export function write(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

export async function choose(page, ...paths) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open…").click()]);
  await chooser.setFiles(paths);
}

/** Replaces the whole text, as a paste does. */
export async function paste(page, text) {
  await page.getByRole("textbox", { name: "Scenario text" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function downloadBy(page, name) {
  // A browser drops downloads that come too fast after one another.
  await page.waitForTimeout(110);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download;
}

export async function textOf(page) {
  return readFileSync(await (await downloadBy(page, "Download the scenario")).path(), "utf8");
}

export function run(text, ...flags) {
  return JSON.parse(native("run", write("page.toml", text), "--json", ...flags));
}

/** Runs the battle on show to its end at once, and gives what the page then says. */
export async function resultOf(page, name) {
  await page.waitForFunction((name) => document.querySelector("leveret-battle")?.simulation?.name === name, name);
  await page.evaluate(() => void document.querySelector("leveret-battle").simulation.run());
  await page.locator("#hash").waitFor();
  return { hash: await page.locator("#hash").textContent(), words: await page.locator("#result").innerText() };
}

// `cargo xtask bench-web`: the page's figures, against the native command in the same run.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist, launch, native, ready, scratch, serve } from "./support.js";

const body = '<script type="module" src="/leveret-element.js"></script><leveret-battle style="width: 1280px; height: 758px"></leveret-battle>';
const browser = await launch();
const site = await serve(dist, { "/page.html": body });
const file = join(scratch(), "melee.toml");
const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
await page.goto(`${site}/page.html`);
await ready(page);

function melee(units) {
  const far = 250 + Math.floor(Math.sqrt(625 * units));
  return native("scenarios", "melee-10k").replaceAll("= 5000", `= ${units / 2}`).replaceAll("= 3000", `= ${far + 250}`).replaceAll("2750", far);
}

const battles = [
  ["`hare-war` marching", native("scenarios", "hare-war"), 200],
  ["A melee of 10,000", melee(10_000), 600],
  ["A melee of 100,000", melee(100_000), 100],
];
console.log("| Battle | Browser, ms a tick | Native | Ratio | Frames a second | Ticks a second |\n|---|---|---|---|---|---|");
for (const [name, text, ticks] of battles) {
  writeFileSync(file, text);
  const pairs = [];
  while (pairs.length < 5) {
    const ours = await page.evaluate(async ([text, ticks]) => {
      const battle = new (await import("/leveret.js")).Simulation(text);
      const start = performance.now();
      battle.step(ticks);
      battle.free();
      return (performance.now() - start) / ticks;
    }, [text, ticks]);
    pairs.push([ours, JSON.parse(native("bench", file, "--ticks", ticks, "--threads", 1, "--json")).mean_ms]);
  }
  const [ours, theirs] = pairs.sort((a, b) => a[0] / a[1] - b[0] / b[1])[2];
  const play = (seed) => page.evaluate(async ([text, seed]) => {
    const battle = Object.assign(window.battle, { scenario: text, seed });
    await new Promise((loaded) => battle.on("ready", loaded));
    battle.play();
    let frames = 0;
    for (const end = performance.now() + 5000; performance.now() < end; frames++) await new Promise(requestAnimationFrame);
    battle.pause();
    return [frames / 5, battle.simulation.tick / 5];
  }, [text, seed]);
  const runs = [await play(1), await play(2), await play(3)];
  const rates = [0, 1].map((column) => runs.map((run) => run[column]).sort((a, b) => a - b)[1]);
  console.log(`| ${name} | ${[ours, theirs, ours / theirs].map((figure) => figure.toFixed(2)).join(" | ")} | ${rates.map(Math.round).join(" | ")} |`);
}
console.log(`\nThe module is ${gzipSync(readFileSync(join(dist, "leveret.wasm"))).length} bytes gzipped.`);
await browser.close();

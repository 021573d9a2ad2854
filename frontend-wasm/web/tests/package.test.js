// The packed package, installed somewhere else.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build, createServer } from "vite";
import { createServer as createServer7 } from "vite7";
import { browse, dist, native, ready, scratch, serve } from "./support.js";

const open = await browse();
const root = scratch();
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" }).trim();
const write = (name, text) => writeFileSync(join(root, name), text);
const ELEMENT = '<leveret-battle scenario="skirmish" autoplay></leveret-battle>';

write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--silent", run("npm", "pack", "--silent", dist));
write("index.html", `<script type="module">import "leveret/element";</script>${ELEMENT}`);
write("plain.html", `<script type="module" src="node_modules/leveret/leveret-element.js"></script>${ELEMENT}`);

async function plays(t, url) {
  const page = await open(t, url);
  await ready(page);
  await page.waitForFunction(() => window.battle.simulation.tick > 2);
}

test("in Node, with its types", () => {
  const program = `import init, { Simulation } from "leveret";
    import "leveret/element";
    await init();
    const battle = new Simulation("skirmish", { seed: 1 });
    battle.step(100);
    console.log(battle.hash());`;
  write("main.js", program);
  write("main.ts", `${program}\ndocument.querySelector("leveret-battle")?.on("decided", (result) => result.winners.join());`);
  assert.equal(run("node", "main.js"), JSON.parse(native("run", "skirmish", "--ticks", 100, "--json")).hash);
  run(fileURLToPath(new URL("../node_modules/.bin/tsc", import.meta.url)), "--strict", "--noEmit", "--module", "nodenext", "main.ts");
});

test("the manual's example", () => {
  write("manual.js", readFileSync(new URL("../../../docs/reference/javascript.md", import.meta.url), "utf8").split("```js")[1].split("```")[0]);
  assert.match(run("node", "manual.js"), /^[0-9a-f]{16} (blue|red)$/);
});

test("from a static page", async (t) => plays(t, `${await serve(root)}/plain.html`));

for (const [version, create] of [[7, createServer7], [8, createServer]]) {
  test(`from Vite ${version}'s server`, async (t) => {
    const vite = await (await create({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } })).listen();
    t.after(() => vite.close());
    await plays(t, vite.resolvedUrls.local[0]);
  });
}

test("from Vite's build", async (t) => {
  await build({ root, logLevel: "error" });
  await plays(t, `${await serve(join(root, "dist"))}/index.html`);
});

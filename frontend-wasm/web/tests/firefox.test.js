// The package in Firefox. Playwright cannot drive a stock Firefox, so the page checks itself and posts what it found.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { dist, native, scratch, serve } from "./support.js";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const kept = (name) => near(`../../../tests/formats/${name}`);

/** Between them, these have every mechanic under both versions of the rules. */
const FILES = ["scenario-1-whole.toml", "save-1-whole.save", "scenario-1-rules-2.toml", "save-1-rules-2.save"];
const BUILT_IN = ["hare-war", "skirmish", "volley", "giants", "forest", "siege", "counters", "air-raid", "pitched-battle", "breach"];
const TICKS = 400;

/** Serves the page, opens it in Firefox, and returns what it posts. */
async function reportOfFirefox() {
  const inbox = createServer().listen(0, "127.0.0.1");
  await once(inbox, "listening");
  const task = { files: FILES, builtIn: BUILT_IN, ticks: TICKS, inbox: `http://127.0.0.1:${inbox.address().port}` };
  const site = await serve(dist, {
    ...Object.fromEntries(FILES.map((name) => [`/${name}`, readFileSync(kept(name))])),
    "/checks.js": readFileSync(near("firefox-page.js")),
    "/page.html": `<!doctype html><body><script type="module">import { report } from "/checks.js"; report(${JSON.stringify(task)});</script>`,
  });

  // Firefox would call its makers' servers at start-up. Loopback never goes through a proxy, and all else ends at this one.
  const proxy = createServer((_, response) => response.writeHead(403).end()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const preferences = { type: 1, http: "127.0.0.1", http_port: proxy.address().port, ssl: "127.0.0.1", ssl_port: proxy.address().port, failover_direct: false, allow_bypass: false };
  const profile = scratch();
  writeFileSync(join(profile, "user.js"), Object.entries(preferences).map(([key, value]) => `user_pref("network.proxy.${key}", ${JSON.stringify(value)});\n`).join(""));

  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", ["--headless", "--no-remote", "--profile", profile, `${site}/page.html`], { stdio: "ignore" });
  const exit = once(firefox, "exit");
  try {
    const early = exit.then(([status]) => assert.fail(`Firefox ended with ${status}, and the page had not reported`));
    const [request] = await Promise.race([once(inbox, "request", { signal: AbortSignal.timeout(240_000) }), early]);
    return await json(request);
  } finally {
    firefox.kill();
    for (const server of [inbox, proxy]) server.close().closeAllConnections();
    await exit;
  }
}

const report = await reportOfFirefox();
assert.equal(report.error, undefined);
assert.match(report.browser, /Firefox/);

test("Firefox gives the native hashes", () => {
  const nativeHash = (scenario) => JSON.parse(native("run", scenario, "--ticks", TICKS, "--json")).hash;
  assert.deepEqual(report.hashes, [...FILES.map(kept), ...BUILT_IN].map(nativeHash));
});

test("Firefox draws the element, and plays it", () => {
  const { paused, running, factions, buttons } = report.element;
  for (const [index, colour] of factions.entries()) assert.ok(paused.marks[index] > 100, `${paused.marks[index]} pixels are ${colour}`);
  assert.notEqual(running.picture, paused.picture);
  assert.equal(running.hash, JSON.parse(native("run", "hare-war", "--ticks", running.tick, "--json")).hash);
  assert.ok(buttons > 0);
});

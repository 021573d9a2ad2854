/* global battle, states */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { browse, dist, native, scratch, serve } from "./support.js";

const open = await browse();

async function server(t, ...args) {
  const child = spawn(process.env.LEVERET, ["serve", "skirmish", "--json", ...args.map(String)], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const said = JSON.parse((await once(createInterface(child.stdout), "line"))[0]);
  return { ...said, page: said.url.replace("ws", "http"), stop: () => child.kill("SIGINT") && once(child, "exit") };
}

function reaches(page, state) {
  return page.waitForFunction((state) => (window.battle = document.querySelector("leveret-battle"))?.link?.state === state, state);
}

function bluePixels() {
  const canvas = battle.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 60, canvas.width, canvas.height - 300);
  return data.filter((blue, at) => at % 4 === 2 && blue > data[at - 2] + 80).length;
}

test("the served page shows the battle, and only the host can start it", async (t) => {
  const { page: site, host_token, factions } = await server(t, "--port", 0, "--web", dist, "--paused");
  const player = await open(t, `${site}/#token=${factions[0].token}`);
  await reaches(player, "live");
  assert.deepEqual(await player.evaluate(() => battle.link), { state: "live", seat: "player", faction: "blue", factions: ["blue", "red"], winners: null });
  await player.waitForFunction(`(${bluePixels})() > 500`);
  await player.evaluate(() => battle.on("tick", ({ tick }) => (window.tick = tick)) && battle.play());
  await player.waitForTimeout(300);
  assert.deepEqual(await player.evaluate(() => [battle.paused, window.tick, battle.simulation]), [true, undefined, undefined]);

  const host = await open(t, `${site}/#token=${host_token}`);
  await reaches(host, "live");
  await host.getByRole("button", { name: "Run" }).click();
  await player.waitForFunction(() => window.tick > 5 && !battle.paused);
});

test("another origin is refused until it is allowed, and the page finds the new server by itself", async (t) => {
  const first = await server(t, "--port", 0);
  const site = await serve(dist, { "/embed.html": `<script type="module" src="leveret-element.js"></script><leveret-battle connect="${first.url}"></leveret-battle>` });
  const page = await open(t, `${site}/embed.html`);
  await reaches(page, "lost");
  await page.evaluate(() => {
    window.states = [];
    battle.on("link", ({ state }) => states.push(state));
  });
  await first.stop();
  const second = await server(t, "--port", new URL(first.url).port, "--allow-origin", site);
  await reaches(page, "live");
  assert.deepEqual(await second.stop(), [0, null]);
  await page.waitForFunction(() => states.join().includes("connecting,live,lost"));

  await page.evaluate(() => (battle.connect = null));
  await page.waitForFunction(() => battle.simulation && !battle.link);
});

test("a paused server gives its counts at tick 0, and a server pauses at its verdict", async (t) => {
  const { url, host_token, stop } = await server(t, "--port", 0, "--paused", "--allow-origin", "*", "--set", "victory=[{time_limit=0.2}]");
  const listen = `window.ticks = []; addEventListener("tick", ({ detail }) => ticks.push(detail))`;
  const element = `<leveret-battle connect="${url}" token="${host_token}"></leveret-battle>`;
  const site = await serve(dist, { "/embed.html": `<script>${listen}</script><script type="module" src="leveret-element.js"></script>${element}` });
  const page = await open(t, `${site}/embed.html`);
  await reaches(page, "live");
  await page.waitForFunction(() => window.ticks.length > 0);
  assert.deepEqual(await page.evaluate(() => window.ticks), [{ tick: 0, alive: [60, 40], seen: [60, 40] }]);

  await page.evaluate(() => battle.play());
  await page.waitForFunction(() => battle.link.verdict && battle.paused && window.ticks.at(-1).tick === 6);
  assert.equal(await page.evaluate(() => battle.link.verdict.ticks), 6);
  await stop();
});

test("a page in lockstep runs the server's battle itself, and takes commands", async (t) => {
  const { page: link, factions, stop } = await server(t, "--port", 0, "--web", dist, "--lockstep", "--players", 1, "--set", "victory=[{time_limit=3}]");
  const page = await open(t, `${link}#token=${factions[0].token}`);
  await reaches(page, "live");
  assert.match(await page.evaluate(() => { try { battle.command({ army: "reserv", order: "charge" }); } catch (error) { return error.message; } }), /did you mean `reserve`/);
  await page.evaluate(() => battle.command({ faction: "red", order: "hold" }));
  await page.waitForFunction(() => battle.notice.includes("blue sent a command that it has no right to give"));
  await page.waitForFunction(() => battle.link.verdict);
  const { hash } = JSON.parse(native("run", "skirmish", "--set", "victory=[{time_limit=3}]", "--json"));
  assert.equal(await page.evaluate(() => battle.link.verdict.hash), hash);

  await page.evaluate(() => (battle.scenario = "volley"));
  await page.waitForFunction(() => battle.link.state === "lost" && battle.notice.includes("has the fingerprint"));
  await stop();
});

test("a page whose hash is not the server's stops, and downloads two recordings for diff", async (t) => {
  const [TURN, WRONG_TICK] = [140, 20];
  const { page: link, factions, stop } = await server(t, "--port", 0, "--web", dist, "--lockstep", "--players", 1);
  const page = await open(t, "about:blank");
  await page.routeWebSocket(/./, (near) => {
    let turns = 0;
    near.connectToServer().onMessage((message) => {
      if (message[0] === TURN && ++turns === WRONG_TICK) message[1] ^= 1;
      near.send(message);
    });
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await page.goto(`${link}#token=${factions[0].token}`);
  await reaches(page, "live");
  await page.waitForFunction(() => battle.link.state === "lost" && battle.notice.includes("differs from the server's"));
  const tick = await page.evaluate(() => battle.notice.match(/at tick (\d+)/)[1]);
  while (downloads.length < 2) await page.waitForEvent("download");

  const folder = scratch();
  const files = downloads.map((download) => join(folder, download.suggestedFilename()));
  await Promise.all(downloads.map((download, index) => download.saveAs(files[index])));
  assert.match(files.join(), /\.mine\.replay,.*\.server\.replay$/);
  assert.throws(() => native("diff", ...files), ({ stdout }) => stdout.includes(`tick ${tick}`));
  await stop();
});

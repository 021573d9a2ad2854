// `cargo xtask test-web` builds the package, and names the native command in LEVERET.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const dist = fileURLToPath(new URL("../../dist", import.meta.url));

export function native(...args) {
  return execFileSync(process.env.LEVERET, args.map(String), { encoding: "utf8", stdio: "pipe" });
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "leveret-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** A plain static server on loopback. `pages` maps further paths to their contents. */
export async function serve(folder, pages = {}) {
  const types = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html; charset=utf-8" };
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    try {
      const body = pages[path] ?? readFileSync(join(folder, path));
      response.writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** Gives a function that opens a page for one test, which fails on any error in that page. */
export async function browse() {
  const browser = await launch();
  after(() => browser.close());
  return async (test, url, options = {}) => {
    const page = await (await browser.newContext({ viewport: { width: 1000, height: 700 }, ...options })).newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    test.after(async () => {
      await page.context().close();
      if (errors.length > 0) throw errors[0];
    });
    await page.goto(url);
    return page;
  };
}

export function frames(page, count = 3) {
  return page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export function ready(page) {
  return page.waitForFunction(() => {
    window.battle = document.querySelector("leveret-battle");
    return window.battle?.simulation && window.battle.shadowRoot.querySelector("canvas").width > 1;
  });
}

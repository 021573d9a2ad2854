// What the template's check needs besides a browser: programs, a display, and a bad link.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** Starts a program for as long as the test lasts. `line()` gives each line that it prints. */
export function start(test, program, args, options = {}) {
  const child = spawn(program, args.map(String), { stdio: ["ignore", "pipe", "pipe"], ...options });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const line = async () => {
    const next = await Promise.race([lines.next(), sleep(120_000, undefined, { ref: false })]);
    if (!next?.value) throw new Error(`${program} printed no line; its errors: ${started.errors}`);
    return next.value;
  };
  const started = { child, errors: "", exit: once(child, "exit"), line };
  child.stderr.on("data", (text) => (started.errors += text));
  test.after(() => child.kill());
  return started;
}

export async function until(what, hasCome) {
  for (const deadline = Date.now() + 60_000; !(await hasCome()); await sleep(50)) {
    if (Date.now() > deadline) throw new Error(`waited in vain for ${what}`);
  }
}

/** Opens a program's window on a display of its own. `use()` works its mouse and keyboard. */
export async function openWindow(test, program, args, cwd) {
  const display = start(test, "Xvfb", ["-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, "1280x720x24"]);
  const env = { ...process.env, DISPLAY: `:${await display.line()}` };
  const window = start(test, program, args, { env, cwd });
  const use = async (...steps) => {
    for (const step of steps) {
      execFileSync("xdotool", step.split(" "), { env });
      await sleep(250);
    }
  };
  await use("search --sync --onlyvisible --name Leveret windowmove 0 0 windowfocus --sync");
  return Object.assign(window, { use });
}

/** Passes bytes to a port on loopback and back, each way after a delay. `cut()` breaks every connection. */
export async function slowLink(test, port, millis) {
  const sockets = new Set();
  const pass = (from, to) => {
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => setTimeout(() => to.write(bytes), millis));
    from.on("close", () => setTimeout(() => to.destroy(), millis));
    from.on("error", () => from.destroy());
  };
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => sockets.forEach((socket) => socket.destroy());
  test.after(() => (cut(), server.close()));
  return { address: `127.0.0.1:${server.address().port}`, cut };
}

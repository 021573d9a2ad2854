// This runs in Firefox's page, for firefox.test.js.

import init, { Simulation } from "/leveret.js";
import "/leveret-element.js";

const frame = () => new Promise(requestAnimationFrame);

function hashAfter(scenario, ticks) {
  const battle = new Simulation(scenario);
  battle.step(ticks);
  const hash = battle.hash();
  battle.free();
  return hash;
}

/** Describes what the element's canvas shows now, with the number of pixels in each faction's colour. */
function look(element) {
  const { simulation } = element;
  const canvas = element.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new DataView(data.buffer);
  const colours = Array.from({ length: data.length / 4 }, (_, index) => pixels.getUint32(4 * index) >>> 8);
  const marks = simulation.factions.map(({ colour }) => colours.filter((pixel) => pixel === parseInt(colour.slice(1), 16)).length);
  return { marks, picture: canvas.toDataURL(), tick: simulation.tick, hash: simulation.hash() };
}

async function watchElement() {
  const element = document.createElement("leveret-battle");
  element.scenario = "hare-war";
  const ready = new Promise((resolve, reject) => {
    element.on("ready", resolve);
    element.on("error", reject);
  });
  document.body.append(element);
  const simulation = await ready;
  while (element.shadowRoot.querySelector("canvas").width <= 300) await frame();
  await frame();
  const paused = look(element);
  element.play();
  while (simulation.tick < 30) await frame();
  element.pause();
  await frame();
  const buttons = [...element.shadowRoot.querySelectorAll("[part~=controls] button")].filter((button) => button.offsetWidth > 0);
  return { paused, running: look(element), factions: simulation.factions.map(({ colour }) => colour), buttons: buttons.length };
}

async function check({ files, builtIn, ticks }) {
  await init();
  const contents = await Promise.all(files.map(async (name) => (await fetch(name)).arrayBuffer()));
  const hashes = [...contents, ...builtIn].map((scenario) => hashAfter(scenario, ticks));
  return { browser: navigator.userAgent, hashes, element: await watchElement() };
}

export async function report(task) {
  const found = await check(task).catch((error) => ({ error: `${error}\n${error.stack}` }));
  await fetch(task.inbox, { method: "POST", mode: "no-cors", body: JSON.stringify(found) });
}

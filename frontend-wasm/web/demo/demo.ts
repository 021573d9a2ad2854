import { download } from "../src/element/download.js";
import "../src/leveret-element.js";
import init, { type ScenarioError, Simulation } from "../src/leveret.js";
import { Chart } from "./chart.js";
import { type Battle, fromLink, linkTo, pageOf } from "./sharing.js";

const TYPING_MILLIS = 400;

function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no #${id}`);
}

const choice = find("choice", HTMLSelectElement);
const seed = find("seed", HTMLInputElement);
const text = find("text", HTMLTextAreaElement);
const mark = find("mark", HTMLElement);
const mistake = find("mistake", HTMLElement);
const said = find("said", HTMLElement);
const chart = new Chart(find("chart", HTMLCanvasElement), find("legend", HTMLElement));
const battle = document.createElement("leveret-battle");
let mistakenLine: number | undefined;
let typing: number | undefined;

function typed(): Battle {
  return { text: text.value, seed: seed.value.trim() };
}

function load(): void {
  const known = scenarios.find((scenario) => scenario.text === text.value);
  choice.value = known?.name ?? "";
  find("summary", HTMLElement).textContent = known?.summary ?? "The battle starts again as you type.";
  // The line end keeps a single word from being taken for a name or a URL.
  battle.scenario = `${text.value}\n`;
  battle.seed = typed().seed || null;
}

function showMistake(error?: ScenarioError): void {
  mistake.textContent = error?.message ?? "";
  mistake.hidden = !error;
  text.ariaInvalid = String(error?.line !== undefined);
  mistakenLine = error?.line;
  placeMark();
}

function placeMark(): void {
  mark.hidden = mistakenLine === undefined;
  mark.style.translate = `0 calc(${(mistakenLine ?? 1) - 1} * var(--line) - ${text.scrollTop}px)`;
}

async function follow(): Promise<void> {
  const linked = await fromLink().catch(() => void (said.textContent = "That link is damaged or cut short."));
  text.value = linked?.text ?? scenarios[0]?.text ?? "";
  seed.value = linked?.seed ?? "";
  load();
}

async function share(): Promise<void> {
  history.replaceState(null, "", await linkTo(typed()));
  try {
    await navigator.clipboard.writeText(location.href);
    said.textContent = "Copied.";
  } catch {
    said.textContent = "The link is in the address bar.";
  }
}

async function downloadPage(): Promise<void> {
  if (!mistake.hidden) return void (said.textContent = "Mend the scenario first.");
  const name = battle.simulation?.name ?? "battle";
  download(`${name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60)}.html`, await pageOf(name, typed()));
}

await init();
const scenarios = Simulation.scenarios();
choice.append(...scenarios.map(({ name }) => new Option(name)), Object.assign(new Option("your own", ""), { disabled: true }));
choice.addEventListener("change", () => {
  text.value = scenarios[choice.selectedIndex]?.text ?? text.value;
  load();
});
for (const field of [text, seed]) {
  field.addEventListener("input", () => {
    clearTimeout(typing);
    typing = window.setTimeout(load, TYPING_MILLIS);
  });
}
text.addEventListener("scroll", placeMark);
addEventListener("hashchange", () => void follow());
find("share", HTMLElement).addEventListener("click", () => void share());
find("download", HTMLElement).addEventListener("click", () => void downloadPage());

battle.toggleAttribute("autoplay", true);
battle.on("error", showMistake);
battle.on("tick", ({ tick, alive }) => chart.record(tick, alive));
battle.on("ready", ({ factions }) => {
  showMistake();
  chart.start(factions);
});
await follow();
document.querySelector(".stage")?.prepend(battle);

// The buttons that hand a battle over: as a scenario, as a link, and as a page of its own.

import { download } from "../src/element/download.js";
import { fetchBytes } from "../src/fetching.js";
import { nameIn } from "./library.js";
import { base64Of, linkTo } from "./links.js";
import { attempting, find, say } from "./page.js";
import { filesNamed, type Project, type Source } from "./project.js";
import { loadTools } from "./tools.js";

export function offerSharing(project: Project): void {
  find("save", HTMLElement).addEventListener("click", attempting(() => downloadScenario(project)));
  find("share", HTMLElement).addEventListener("click", attempting(() => copyLink(project)));
  find("download", HTMLElement).addEventListener("click", attempting(() => downloadPage(project)));
}

function fileName(name: string, ending: string): string {
  return `${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "battle"}.${ending}`;
}

/** A text with a mistake is downloaded too, since it is the reader's work. */
async function downloadScenario(project: Project): Promise<void> {
  const { text, seed } = project.battle;
  const seeded = seed ? await withSeed(text, seed) : text;
  download(fileName(nameIn(text), "toml"), new Blob([seeded ?? text], { type: "application/toml" }));
  const pictures = await filesNamed(text);
  const notes = [
    seeded === undefined ? "The seed in the field is not in it, since that or the text has a mistake." : "",
    pictures.length > 0 ? `Keep ${pictures.join(" and ")} beside it.` : "",
  ];
  say(["Downloaded.", ...notes].join(" ").trim());
}

/** The file must give the battle on show, so it gets the seed that the reader chose. */
async function withSeed(text: string, seed: string): Promise<string | undefined> {
  if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n) return undefined;
  const tools = await loadTools();
  try {
    const isAlready = String(tools.outline(text).seed ?? 1) === seed;
    return isAlready ? text : tools.edit(text, [{ set: ["seed"], to: Number.isSafeInteger(Number(seed)) ? Number(seed) : seed }]);
  } catch {
    return undefined;
  }
}

async function copyLink(project: Project): Promise<void> {
  const { battle } = project;
  const { files } = await project.checked();
  const link = await linkTo(battle);
  if (project.battle !== battle) return;
  history.replaceState(null, "", link);
  const caveat = Object.keys(files).length > 0 && battle.pictures.size > 0 ? " A link cannot hold pictures; Download as HTML does." : "";
  try {
    await navigator.clipboard.writeText(link);
    say(`Copied.${caveat}`);
  } catch {
    say(`The link is in the address bar.${caveat}`);
  }
}

async function downloadPage(project: Project): Promise<void> {
  const source = await project.checked();
  download(fileName(source.name, "html"), await pageOf(source.name, source));
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

async function pageOf(name: string, { text, seed, files }: Source): Promise<Blob> {
  const script = await fetchBytes(new URL("./leveret-standalone.js", import.meta.url));
  const pictures = JSON.stringify(Object.entries(files).map(([name, bytes]) => [name, base64Of(bytes)]));
  const head = `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(name)}</title>
<body style="margin: 0">
<leveret-battle autoplay seed="${escaped(seed ?? "")}" data-pictures="${escaped(pictures)}" style="width: 100vw; height: 100dvh">${escaped(text)}</leveret-battle>
<script>
{
  const battle = document.querySelector("leveret-battle");
  const bytesOf = (digits) => Uint8Array.from(atob(digits), (letter) => letter.charCodeAt(0));
  battle.files = Object.fromEntries(JSON.parse(battle.dataset.pictures).map(([name, digits]) => [name, bytesOf(digits)]));
}
</script>
<script>`;
  return new Blob([head, script, "</script>\n"], { type: "text/html" });
}

// The card that ends a game: who won, what each side lost, and the chart.

const SVG = "http://www.w3.org/2000/svg";
/** A sample is a second, and then a count for each of this many factions. */
const FACTIONS = 8;

/** A faction's line in the table, or one of its kinds'. Only a faction has a colour. */
interface Row {
  name: string;
  lost: string;
  left: string;
  colour: string;
}

function add<K extends keyof HTMLElementTagNameMap>(parent: Element, tag: K, text = ""): HTMLElementTagNameMap[K] {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

function addShape(parent: Element, tag: string, attributes: Record<string, string>): SVGElement {
  const shape = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  return shape;
}

/**
 * Fills the card. The lines of `text` are the title, two of the verdict, and then the rows with tabs between their cells.
 * The chart has a line for each faction's row.
 */
export function showResult(card: HTMLElement, text: string, samples: number[]): void {
  const [title = "", score = "", hash = "", ...lines] = text.trimEnd().split("\n");
  const rows = lines.map((line): Row => {
    const [name = "", lost = "", left = "", colour = ""] = line.split("\t");
    return { name, lost, left, colour };
  });
  card.replaceChildren();
  add(card, "h2", title);
  add(card, "p", score && `${score}, ${hash}`);
  const table = add(card, "table");
  rows.forEach(({ name, lost, left, colour }, index) => {
    // A faction that fog hides has no kinds.
    if (colour && (rows[index + 1]?.colour ?? colour)) return;
    const row = add(table, "tr");
    for (const cell of [name, lost, left]) add(row, colour ? "th" : "td", cell).style.color = colour;
  });
  if (samples.length > 0) addChart(add(card, "figure"), samples, rows.map(({ colour }) => colour).filter(Boolean));
}

function addChart(figure: HTMLElement, samples: number[], colours: string[]): void {
  const rows = Array.from({ length: samples.length / (1 + FACTIONS) }, (_, index) => samples.slice(index * (1 + FACTIONS), (index + 1) * (1 + FACTIONS)));
  const seconds = rows.at(-1)?.[0] ?? 0;
  const most = Math.max(1, ...rows.map((row) => Math.max(...row.slice(1))));
  const chart = addShape(figure, "svg", { viewBox: `0 0 ${seconds || 1} ${most}`, preserveAspectRatio: "none", role: "img", "aria-label": "Units alive over time" });
  colours.forEach((colour, faction) => {
    const points = rows.map((row) => `${row[0]},${most - (row[1 + faction] ?? 0)}`);
    if (rows.some((row) => row[1 + faction])) addShape(chart, "polyline", { points: points.join(" "), stroke: colour });
  });
  add(figure, "figcaption", `Units alive, up to ${most.toLocaleString("en")}, over ${Math.round(seconds)} seconds`);
}

// The table of what it takes each kind to kill each other kind, as `leveret check` gives it.

import { html, nothing, type TemplateResult } from "lit-html";
import { grouped } from "../page.js";
import type { Kill } from "../tools.js";

export function killsTable(kills: readonly Kill[], chosen: string): TemplateResult {
  const kinds = [...new Set(kills.map(({ victim }) => victim))];
  const marked = (...names: string[]): string => (names.includes(chosen) ? "chosen" : "");
  const cell = (attacker: string, victim: string): TemplateResult =>
    html`<td class=${marked(attacker, victim)}>${kills.filter((kill) => kill.attacker === attacker && kill.victim === victim).map(figures)}</td>`;
  return html`
    <table aria-label="Hits to kill">
      <thead>
        <tr><td></td>${kinds.map((victim) => html`<th scope="col">${victim}</th>`)}</tr>
      </thead>
      <tbody>
        ${kinds.map((attacker) => html`<tr><th scope="row">${attacker}</th>${kinds.map((victim) => cell(attacker, victim))}</tr>`)}
      </tbody>
    </table>
  `;
}

function figures({ attacks, seconds, damage, isBySidearm }: Kill): TemplateResult {
  return html`<div title="${damage} damage a hit">
    <b>${attacks === null ? "never" : grouped(attacks)}</b>
    <small>${seconds === null ? nothing : `${seconds.toFixed(2)} s`}${isBySidearm ? ", sidearm" : nothing}</small>
  </div>`;
}

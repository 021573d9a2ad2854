// Draws outlines, handles and labels over the engine's picture.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { cornersOfBlock } from "./blocks.js";
import { boundsOf, centreOf, clamped, cornersOf, distance, heading, middle, plus, type Point } from "./geometry.js";
import type { Handle } from "./reshaping.js";
import { goalOf, labelOf, type Plan, pointsOf, type Thing } from "./things.js";
import type { Viewport } from "./viewport.js";

export interface Marks {
  /** The selected thing, or the one being drawn, as it stands at this moment of any drag. */
  active: Thing | undefined;
  handles: Handle[];
  /** Whether to mark the middle, where Enter draws. */
  hasCrosshair: boolean;
}

export function overlay(plan: Plan, viewport: Viewport, { active, handles, hasCrosshair }: Marks): TemplateResult {
  const [x, y] = viewport.toScreen([0, 0]);
  const [width, height] = viewport.size;
  return html`<svg aria-hidden="true">
    <g transform="translate(${x} ${y}) scale(${viewport.zoom})">
      <rect class="edge" width=${plan.map[2]} height=${plan.map[3]} />
      ${guard([plan], () => plan.things.map((thing) => outline(thing, plan, "thing")))}
      ${active ? outline(active, plan, "thing active") : nothing}
    </g>
    ${handles.map((handle) => handleMark(handle, viewport))}
    ${active ? label(active, viewport) : nothing}
    ${hasCrosshair ? svg`<path class="crosshair" d="M${width / 2 - 12} ${height / 2}h24m-12 -12v24" />` : nothing}
  </svg>`;
}

function outline(thing: Thing, plan: Plan, classes: string): TemplateResult {
  const { shape } = thing;
  const colour = plan.colourOf(thing);
  if (shape.type === "line") {
    return svg`<g class=${classes} color=${colour}>
      <polyline class="band" points=${shape.points.join(" ")} stroke-width=${shape.width} /><polyline points=${shape.points.join(" ")} />
    </g>`;
  }
  const corners = shape.type === "rect" ? cornersOf(shape.rect) : cornersOfBlock(shape, shape.radius);
  const goal = goalOf(thing);
  return svg`<g class="${classes} ${thing.sort}" color=${colour}>
    <polygon points=${corners.join(" ")} />
    ${shape.type === "block" ? svg`<polyline class="front" points=${arrow(corners, shape.angle).join(" ")} />` : nothing}
    ${goal ? svg`<polyline class="march" points=${[middle(corners[0], corners[2]), goal.place].join(" ")} />` : nothing}
  </g>`;
}

/** A block's front, with a point in its middle that shows the way it faces. */
function arrow([left, right]: [Point, Point, Point, Point], angle: number): Point[] {
  const centre = middle(left, right);
  const size = distance(left, right) / 12;
  return [left, plus(centre, heading(angle), -size), plus(centre, heading(angle - 90), size), plus(centre, heading(angle), size), right];
}

function handleMark({ role, place, foot }: Handle, viewport: Viewport): TemplateResult {
  const [x, y] = viewport.toScreen(place);
  if (role === "corner") return svg`<rect class="handle corner" x=${x - 5} y=${y - 5} width="10" height="10" />`;
  const stem = foot ? svg`<polyline class="stem" points=${[viewport.toScreen(foot), [x, y]].join(" ")} />` : nothing;
  return svg`${stem}<circle class="handle ${role}" cx=${x} cy=${y} r=${role === "bend" ? 4 : 7} />`;
}

function label(thing: Thing, viewport: Viewport): TemplateResult {
  const bounds = boundsOf(pointsOf(thing.shape));
  const [width, height] = viewport.size;
  const text = labelOf(thing);
  const margin = Math.min(width / 2, 4 * text.length);
  const [x, y] = clamped(plus(viewport.toScreen([centreOf(bounds)[0], bounds[3]]), [0, 26]), [margin, 16, width - margin, height - 8]);
  return svg`<text x=${x} y=${y}>${text}</text>`;
}

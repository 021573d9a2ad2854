import { LeveretBattle } from "./element/battle.js";

export { LeveretBattle } from "./element/battle.js";
export type { BattleEventMap } from "./element/events.js";

declare global {
  interface HTMLElementTagNameMap {
    "leveret-battle": LeveretBattle;
  }
}

// A server that renders pages may import this too.
if (typeof customElements !== "undefined" && !customElements.get("leveret-battle")) {
  customElements.define("leveret-battle", LeveretBattle);
}

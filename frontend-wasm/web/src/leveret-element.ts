import { LeveretBattle } from "./element/battle.js";

export { LeveretBattle, type BattleEventMap } from "./element/battle.js";

declare global {
  interface HTMLElementTagNameMap {
    "leveret-battle": LeveretBattle;
  }
}

// A server that renders pages may import this too.
if (typeof customElements !== "undefined" && !customElements.get("leveret-battle")) {
  customElements.define("leveret-battle", LeveretBattle);
}

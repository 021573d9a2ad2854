// The page of `leveret serve --web`. It watches the server that it came from, with any token in its own link.
// With `&play` at the end of that, it has the controls of play mode.

import "../src/leveret-element.js";

const battle = document.createElement("leveret-battle");

function followLink(): void {
  const faction = new URLSearchParams(location.hash.slice(1)).get("play");
  if (faction === null) battle.removeAttribute("play");
  else battle.setAttribute("play", faction);
  battle.connect = location.href;
}

followLink();
addEventListener("hashchange", followLink);
document.body.appendChild(battle).focus();

// The page of `leveret serve --web`. It watches the server that it came from, with any token in its own link.

import "../src/leveret-element.js";

const battle = document.body.appendChild(Object.assign(document.createElement("leveret-battle"), { connect: location.href }));
addEventListener("hashchange", () => (battle.connect = location.href));
battle.focus();

// The element with the module inside it: one classic script, which fetches nothing.

import "./development/leveret-element.js";

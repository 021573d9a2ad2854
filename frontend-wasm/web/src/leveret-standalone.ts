// The element with the module inside it: one classic script, which fetches nothing.

import "./element/inlined.js";
import "./leveret-element.js";

// Puts the module inside the script.
// A bundler's development server moves scripts away from their folder, and the module would not be found there.

import * as bytes from "../../generated/engine_bg.wasm";
import { embed } from "../module.js";

embed((bytes as unknown as { default: BufferSource }).default);

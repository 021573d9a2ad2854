import * as inlined from "../../generated/engine_bg.wasm";
import { init } from "../module.js";

void init((inlined as unknown as { default: BufferSource }).default);

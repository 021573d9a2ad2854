export { init as default, init, type ModuleSource } from "./module.js";
export { Simulation } from "./simulation.js";
export * from "./types.js";

import "./embedded.js";

export * from "../leveret.js";
export { default } from "../leveret.js";

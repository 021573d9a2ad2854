import "./embedded.js";

export * from "../leveret-element.js";

// Fights one battle for each message, off the page's thread.

import init, { type Result } from "leveret";
import { simulate, type Source } from "./project.js";

/** `health` is the sum over the survivors. It tells apart battles that end with the same counts. */
export type Answer = { result: Result; health: number } | { error: string };

addEventListener("message", async ({ data }: MessageEvent<Source>) => {
  let answer: Answer;
  try {
    await init();
    const simulation = simulate(data);
    const result = simulation.run();
    answer = { result, health: simulation.units().hp.reduce((sum, hp) => sum + hp, 0) };
    simulation.free();
  } catch (error) {
    answer = { error: (error as Error).message };
  }
  postMessage(answer);
});

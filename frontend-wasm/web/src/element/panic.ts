// Tells a panic in the module from other errors.

const ADVICE = "If it is a game of your own, build it with `cargo web --debug` to see where.";

/** The error to show, if this one came of a panic. Only a module that was built with `--debug` knows the panic's message. */
export function panicOf(error: unknown): Error | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error.message.startsWith("panicked at ")) return new Error(`The battle's code ${error.message}`, { cause: error });
  // After a panic in a call that the page made itself, the glue refuses every further call with these words.
  if (error instanceof WebAssembly.RuntimeError || error.message.startsWith("recursive use of an object")) {
    return new Error(`The battle's code has panicked, or run out of memory. ${ADVICE}`, { cause: error });
  }
  return undefined;
}

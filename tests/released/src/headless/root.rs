// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::App;
use std::process::ExitCode;

// leveret_headless::main
const _: () = {
    fn main(game: impl Into<App>) -> ExitCode {
        leveret_headless::main(game)
    }
};

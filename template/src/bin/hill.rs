//! The command: `run`, `batch`, `replay`, `serve` and the rest.

fn main() -> std::process::ExitCode {
    leveret_headless::main(hill::app())
}

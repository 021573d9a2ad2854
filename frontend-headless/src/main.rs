//! The `leveret` command.

fn main() -> std::process::ExitCode {
    leveret_headless::main(leveret_core::BuiltIn)
}

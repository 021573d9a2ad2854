//! The window.

fn main() -> std::process::ExitCode {
    leveret_desktop::main(hill::app())
}

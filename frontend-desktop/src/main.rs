//! `leveret-view`: watch a battle in a window, or play it.

fn main() -> std::process::ExitCode {
    leveret_desktop::main(leveret_core::BuiltIn)
}

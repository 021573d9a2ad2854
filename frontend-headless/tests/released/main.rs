//! What scripts may rely on in the released `leveret`. A later release may only add to it.

mod flags;
mod json;

use std::process::Command;

/// Returns the standard output of a command that succeeds, or the errors of one that fails.
fn leveret(args: &str, folder: &std::path::Path) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leveret"));
    let output = command.args(args.split_whitespace()).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

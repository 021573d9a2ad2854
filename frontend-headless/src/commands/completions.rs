//! `leveret completions`.

use std::io::Write;

use clap_complete::Shell;
use leveret_host::files::program_name;

use crate::failure::Failure;

pub(crate) fn run(
    shell: Shell,
    mut cli: clap::Command,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    // The generator panics if it writes to a closed pipe, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, program_name("leveret"), &mut script);
    Ok(out.write_all(&script)?)
}

//! Checks where the outputs will go, before any work is done.

use std::path::{Path, PathBuf};

use leveret_host::OutputFile;
use leveret_host::text::printable;

use crate::failure::Failure;
use crate::terminal::console::Console;

/// Checks all of a command's outputs together: each can be written, and none would replace an
/// input or another output. If one goes to standard output, the console makes way for it.
pub(crate) fn check_outputs<const N: usize>(
    paths: [Option<&PathBuf>; N],
    inputs: &[PathBuf],
    console: &mut Console,
) -> Result<[Option<OutputFile>; N], Failure> {
    paths.into_iter().flatten().try_for_each(|path| check_not_input(path, inputs))?;
    let mut files = [const { None }; N];
    for (index, path) in paths.into_iter().enumerate() {
        let Some(path) = path else { continue };
        if path == "-" {
            return Err(refusal(path, "give a file's name, or /dev/stdout"));
        }
        let file = OutputFile::check(path)?;
        if files.iter().flatten().any(|earlier| file.collides_with(earlier)) {
            return Err(refusal(path, "two outputs would go to this one file"));
        }
        if file.is_standard_output() {
            console.divert();
        }
        files[index] = Some(file);
    }
    Ok(files)
}

pub(crate) fn check_not_input(path: &Path, inputs: &[PathBuf]) -> Result<(), Failure> {
    if inputs.iter().any(|input| OutputFile::would_replace(path, input)) {
        return Err(refusal(path, "this is an input, and the output would overwrite it"));
    }
    Ok(())
}

fn refusal(path: &Path, cause: &str) -> Failure {
    Failure::Input(format!("{}: {cause}", printable(&path.to_string_lossy())))
}

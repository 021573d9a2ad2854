//! Checks where the outputs will go, before any work is done.

use std::path::{Path, PathBuf};

use leveret_host::OutputFile;
use leveret_host::text::printable;

use crate::diagnostics;
use crate::failure::Failure;
use crate::terminal::console::Console;

/// What an output holds. A reader can pick messages out of text, but they damage a binary file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    Text,
    Binary,
}

/// Checks all of a command's outputs together: each can be written, and none would replace an
/// input or another output. If one goes to a standard stream, messages move to the other.
pub(crate) fn check_outputs<const N: usize>(
    outputs: [(Option<&PathBuf>, Content); N],
    inputs: &[PathBuf],
    console: &mut Console,
) -> Result<[Option<OutputFile>; N], Failure> {
    outputs
        .iter()
        .filter_map(|&(path, _)| path)
        .try_for_each(|path| check_not_input(path, inputs))?;
    let mut files = [const { None }; N];
    for (index, (path, _)) in outputs.into_iter().enumerate() {
        let Some(path) = path else { continue };
        if path == "-" {
            return Err(refusal(path, "give a file's name, or /dev/stdout"));
        }
        let file = OutputFile::check(path)?;
        if files.iter().flatten().any(|earlier| file.collides_with(earlier)) {
            return Err(refusal(path, "two outputs would go to this one file"));
        }
        files[index] = Some(file);
    }
    let is_output_taken = files.iter().flatten().any(OutputFile::is_standard_output);
    let binary_on_error = files.iter().zip(outputs).find_map(|(file, (path, content))| {
        path.filter(|_| {
            content == Content::Binary && file.as_ref().is_some_and(OutputFile::is_standard_error)
        })
    });
    match (is_output_taken, binary_on_error) {
        (true, Some(path)) => {
            return Err(refusal(
                path,
                "the summary would damage this file, since both standard streams are taken",
            ));
        }
        (true, None) => console.divert(),
        (false, Some(_)) => diagnostics::divert(),
        (false, None) => {}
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

//! Checks where the outputs will go, before any work is done.

use std::path::{Path, PathBuf};

use leveret_host::OutputFile;
use leveret_host::text::printable;

use crate::failure::Failure;

/// Checks, before any work is done, that `path` can be written and is none of the `inputs`.
pub(crate) fn check_output(path: &Path, inputs: &[&Path]) -> Result<OutputFile, Failure> {
    if inputs.iter().any(|input| OutputFile::would_replace(path, input)) {
        return Err(refusal(path, "this is an input, and the output would overwrite it"));
    } else if path == "-" {
        return Err(refusal(path, "give a file's name, or /dev/stdout"));
    }
    Ok(OutputFile::check(path)?)
}

pub(crate) fn check_distinct<'a>(
    outputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let paths: Vec<_> = outputs.filter_map(|path| std::path::absolute(path).ok()).collect();
    let twice = paths.iter().enumerate().find(|&(index, path)| paths[..index].contains(path));
    twice.map_or(Ok(()), |(_, path)| Err(refusal(path, "two outputs would go to this one file")))
}

fn refusal(path: &Path, cause: &str) -> Failure {
    Failure::Input(format!("{}: {cause}", printable(&path.to_string_lossy())))
}

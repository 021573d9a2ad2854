//! Writes a session's saves and recordings to files.

use std::io;
use std::path::{Path, PathBuf};

use super::outbox::Parcel;
use crate::files::{GrowingFile, OutputFile};

#[derive(Debug, Default)]
pub(super) struct FileStore {
    /// The next recording goes to this file, if the user named one.
    chosen: Option<(OutputFile, PathBuf)>,
    recording: Option<(GrowingFile, PathBuf)>,
    /// Whether the recording that is being written is the one that the user named.
    is_writing_chosen: bool,
    chosen_error: Option<String>,
    pub has_waited: bool,
}

impl FileStore {
    pub(super) fn choose(&mut self, path: &Path) -> io::Result<()> {
        self.chosen = Some((OutputFile::check(path)?, path.into()));
        Ok(())
    }

    pub(super) fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    /// Fails if the file that the user named was not wholly written.
    pub(super) fn chosen_outcome(&self) -> io::Result<()> {
        self.chosen_error.as_deref().map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }

    /// Writes one part of a file. Returns the file's path if that part completes it.
    pub(super) fn write(&mut self, parcel: &Parcel) -> io::Result<Option<PathBuf>> {
        let is_save = parcel.is_first && parcel.is_last;
        if parcel.is_first && !is_save {
            self.is_writing_chosen = self.chosen.is_some();
        }
        self.put(parcel).inspect_err(|error| {
            if self.is_writing_chosen && !is_save {
                self.chosen_error = Some(error.to_string());
            }
        })
    }

    fn put(&mut self, parcel: &Parcel) -> io::Result<Option<PathBuf>> {
        let (file, path) = if parcel.is_first {
            let (file, path) = self
                .chosen
                .take_if(|_| !parcel.is_last)
                .map_or_else(|| unused_path(&parcel.name), Ok)?;
            (file.begin(&parcel.bytes)?, path)
        } else {
            let Some((mut file, path)) = self.recording.take() else { return Ok(None) };
            file.append(&parcel.bytes)?;
            (file, path)
        };
        if parcel.is_last {
            return Ok(Some(path));
        }
        self.recording = Some((file, path));
        Ok(None)
    }
}

/// Finds a path in the current folder that no other file has.
fn unused_path(name: &str) -> io::Result<(OutputFile, PathBuf)> {
    let numbered = (2..10_000).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let free =
        [name.into()].into_iter().chain(numbered).map(PathBuf::from).find(|path| !path.exists());
    let path = free.ok_or_else(|| {
        io::Error::other(format!("{name}: there are too many files of this name"))
    })?;
    Ok((OutputFile::check(&path)?, path))
}

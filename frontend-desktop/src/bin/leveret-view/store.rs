//! Writes a session's saves and recordings to files.

use std::io;
use std::path::{Path, PathBuf};

use leveret_host::text::printable;
use leveret_host::{GrowingFile, OutputFile, Parcel, Session};

#[derive(Default)]
pub(crate) struct FileStore {
    /// The first recording goes to this file, if the user named one.
    chosen: Option<(OutputFile, PathBuf)>,
    recording: Option<(GrowingFile, PathBuf)>,
}

impl FileStore {
    pub(crate) fn recording_to(path: &Path) -> io::Result<Self> {
        Ok(Self { chosen: Some((OutputFile::check(path)?, path.into())), recording: None })
    }

    /// Writes what the session has saved or recorded, and tells its user. Returns the last error.
    pub(crate) fn collect(&mut self, session: &mut Session) -> io::Result<()> {
        let mut outcome = Ok(());
        for parcel in session.take_parcels() {
            match self.write(&parcel) {
                Ok(Some(path)) => {
                    session.remark(format!("Wrote {}", printable(&path.to_string_lossy())))
                }
                Ok(None) => {}
                Err(error) => {
                    session.set_recording(session.is_recording() && self.recording.is_some());
                    session.remark(error.to_string());
                    outcome = Err(error);
                }
            }
        }
        outcome
    }

    /// Writes one part of a file. Returns the file's path if that part completes it.
    fn write(&mut self, parcel: &Parcel) -> io::Result<Option<PathBuf>> {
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
    let numbered = (2..10_000).map(|number| name.replace('.', &format!("-{number}.")));
    let free =
        [name.into()].into_iter().chain(numbered).map(PathBuf::from).find(|path| !path.exists());
    let path = free.ok_or_else(|| {
        io::Error::other(format!("{name}: there are too many files of this name"))
    })?;
    Ok((OutputFile::check(&path)?, path))
}

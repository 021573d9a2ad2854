//! Files that are checked before a long run, and written whole or not at all after it.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::base::text::printable;

/// A path that could be written to when it was checked. Nothing is there until it is written.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    /// A pipe or a device is kept open here, since it cannot be replaced and may open only once.
    stream: Option<File>,
}

impl OutputFile {
    /// Finds out now whether `path` can be written, leaving whatever is there as it is.
    pub fn check(path: &Path) -> io::Result<Self> {
        let checked = || match fs::metadata(path) {
            Ok(found) if found.is_file() => {
                OpenOptions::new().write(true).open(path)?;
                // The path is resolved so that a link stays, and its target is replaced.
                let path = fs::canonicalize(path)?;
                temporary_beside(&path).map(|_| Self { path, stream: None })
            }
            Ok(_) => Ok(Self {
                path: path.into(),
                stream: Some(OpenOptions::new().write(true).open(path)?),
            }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                // Creating the file is the only way to learn whether the file system accepts its
                // name.
                File::create(path)?;
                let path = fs::canonicalize(path)?;
                fs::remove_file(&path).map(|()| Self { path, stream: None })
            }
            Err(error) => Err(error),
        };
        checked().map_err(|error| with_path(path, &error))
    }

    /// Whether writing to `path` would replace the file `input`, by whatever name or link.
    pub fn would_replace(path: &Path, input: &Path) -> bool {
        path.is_file() && fs::canonicalize(path).ok() == fs::canonicalize(input).ok()
    }

    /// Calls `fill` to write the contents, then replaces the file atomically.
    pub fn write(self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        self.put(fill).map(drop)
    }

    /// Replaces the file atomically with `beginning`, and keeps it open for appending.
    pub fn begin(self, beginning: &[u8]) -> io::Result<GrowingFile> {
        self.put(|file| file.write_all(beginning))
    }

    fn put(self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<GrowingFile> {
        let fill = |file: &File| {
            let mut buffered = BufWriter::new(file);
            fill(&mut buffered).and_then(|()| buffered.flush())
        };
        let written = match self.stream {
            Some(stream) => fill(&stream).map(|()| stream),
            None => temporary_beside(&self.path).and_then(|temporary| {
                fill(temporary.as_file())?;
                if let Ok(old) = fs::metadata(&self.path) {
                    temporary.as_file().set_permissions(old.permissions())?;
                }
                temporary.as_file().sync_all()?;
                temporary.persist(&self.path).map_err(|failed| failed.error)
            }),
        };
        Ok(GrowingFile {
            file: written.map_err(|error| with_path(&self.path, &error))?,
            path: self.path,
        })
    }
}

/// A file that is added to as a battle goes, so that little is lost if the program is killed.
#[derive(Debug)]
pub struct GrowingFile {
    path: PathBuf,
    file: File,
}

impl GrowingFile {
    /// Appends these bytes to the file, without buffering.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes).map_err(|error| with_path(&self.path, &error))
    }
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    // `create_new` gives it the usual permissions, where a temporary file would get private ones.
    tempfile::Builder::new()
        .prefix(".leveret-")
        .make_in(path.parent().unwrap_or(Path::new(".")), |temporary| File::create_new(temporary))
}

fn with_path(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        format!("{}: cannot be written: {error}", printable(&path.to_string_lossy())),
    )
}

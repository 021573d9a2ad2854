//! Files that are checked before a long run, and written whole or not at all after it.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::streams::{self, Stream};
use crate::base::text::printable;

/// A path that could be written to when it was checked. Nothing is there until it is written.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    /// A stream is kept open here, since it must not be replaced and may open only once.
    stream: Option<Stream>,
}

impl OutputFile {
    /// Finds out now whether `path` can be written, leaving whatever is there as it is.
    ///
    /// A pipe, a device, and a file that the program was started with, such as its standard
    /// output, are streams. They are added to, and never replaced.
    pub fn check(path: &Path) -> io::Result<Self> {
        let checked = || {
            if let Some(stream) = streams::open(path)? {
                return Ok(Self { path: path.into(), stream: Some(stream) });
            }
            // The path is resolved so that a link stays, and its target is replaced.
            let path = while_it_exists(path, || fs::canonicalize(path))?;
            if path.exists() {
                OpenOptions::new().write(true).open(&path)?;
                temporary_beside(&path)?;
            }
            Ok(Self { path, stream: None })
        };
        checked().map_err(|error| with_path(path, &error))
    }

    /// Whether writing to `path` would replace the file `input`, by whatever name or link.
    pub fn would_replace(path: &Path, input: &Path) -> bool {
        path.is_file() && input.is_file() && same_file::is_same_file(path, input).unwrap_or(false)
    }

    /// Whether two outputs would go to one place, however their paths are spelled.
    #[doc(hidden)]
    pub fn collides_with(&self, other: &Self) -> bool {
        match (&self.stream, &other.stream) {
            (Some(one), Some(other)) => one.is_same(other),
            _ if self.path == other.path => true,
            // Only the file system knows which names it takes for the same.
            _ => while_it_exists(&self.path, || Ok(Self::would_replace(&other.path, &self.path)))
                .unwrap_or(false),
        }
    }

    /// Whether it goes to the program's standard output, which should then carry nothing else.
    #[doc(hidden)]
    pub fn is_standard_output(&self) -> bool {
        self.stream.as_ref().is_some_and(|stream| stream.is_standard_output)
    }

    /// Whether it goes to the file or the pipe that takes the program's standard error.
    #[doc(hidden)]
    pub fn is_standard_error(&self) -> bool {
        self.stream.as_ref().is_some_and(|stream| stream.is_standard_error)
    }

    /// Calls `fill` to write the contents, then replaces the file atomically.
    pub fn write(self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        self.begin_with(fill).map(drop)
    }

    /// Replaces the file atomically with `beginning`, and keeps it open for appending.
    pub fn begin(self, beginning: &[u8]) -> io::Result<GrowingFile> {
        self.begin_with(|file| file.write_all(beginning))
    }

    pub(crate) fn begin_with(
        self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<GrowingFile> {
        let mut draft = self.draft()?;
        fill(&mut draft.file).map_err(|error| with_path(&draft.path, &error))?;
        draft.finish()
    }

    /// Starts to write contents that come over a long time. Until they are
    /// [finished](DraftFile::finish), a file that is there stays as it is.
    #[doc(hidden)]
    pub fn draft(self) -> io::Result<DraftFile> {
        let (file, temporary) = match self.stream {
            Some(stream) => (stream.file, None),
            None => {
                let made =
                    temporary_beside(&self.path).map_err(|error| with_path(&self.path, &error));
                let (file, temporary) = made?.into_parts();
                (file, Some(temporary))
            }
        };
        Ok(DraftFile { path: self.path, file: BufWriter::new(file), temporary })
    }
}

/// An [`OutputFile`] that is being written. If it is dropped, the old file stays.
#[doc(hidden)]
#[derive(Debug)]
pub struct DraftFile {
    path: PathBuf,
    file: BufWriter<File>,
    /// Unless the file is a stream, it is written under this name first.
    temporary: Option<TempPath>,
}

impl DraftFile {
    /// Replaces the file atomically with what was written, and keeps it open for appending.
    pub fn finish(self) -> io::Result<GrowingFile> {
        let Self { path, file, temporary } = self;
        let is_stream = temporary.is_none();
        let finished = || {
            let file = file.into_inner()?;
            if let Some(temporary) = temporary {
                if let Ok(old) = fs::metadata(&path) {
                    file.set_permissions(old.permissions())?;
                }
                file.sync_all()?;
                temporary.persist(&path)?;
            }
            Ok(file)
        };
        let file = finished().map_err(|error| with_path(&path, &error))?;
        Ok(GrowingFile { path, file, is_stream })
    }
}

impl Write for DraftFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| with_path(&self.path, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| with_path(&self.path, &error))
    }
}

/// A file that is added to as a battle goes, so that little is lost if the program is killed.
#[derive(Debug)]
pub struct GrowingFile {
    path: PathBuf,
    file: File,
    is_stream: bool,
}

impl GrowingFile {
    /// Appends these bytes to the file, without buffering. If only some fit, as on a full disk,
    /// they are taken off again, unless the file is a stream.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut appended = || {
            let end = (!self.is_stream).then(|| self.file.stream_position()).transpose()?;
            let written = self.file.write_all(bytes);
            if let (Err(_), Some(end)) = (&written, end) {
                self.file.set_len(end)?;
                self.file.seek(SeekFrom::Start(end))?;
            }
            written
        };
        appended().map_err(|error| with_path(&self.path, &error))
    }

    /// Appends what `fill` writes. On an error, a part of it may be left.
    pub(crate) fn append_with(
        &mut self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut buffered = BufWriter::new(&self.file);
        let written = fill(&mut buffered).and_then(|()| buffered.flush());
        written.map_err(|error| with_path(&self.path, &error))
    }
}

/// Calls `look` while there is a file at `path`. If there is none, an empty one is there for the
/// moment, since that is the only way to learn what the file system makes of a name.
fn while_it_exists<T>(path: &Path, look: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    if path.try_exists()? {
        return look();
    }
    File::create(path)?;
    let seen = look();
    fs::remove_file(fs::canonicalize(path)?)?;
    seen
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

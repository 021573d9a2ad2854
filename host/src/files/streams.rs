//! Tells an output that is a stream from a file that may be replaced.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A chain of links is followed no farther than this.
const MAX_LINKS: usize = 40;

/// A pipe, a device, or a file that the program was started with.
#[derive(Debug)]
pub(super) struct Stream {
    pub file: File,
    pub is_standard_output: bool,
    pub is_standard_error: bool,
}

impl Stream {
    pub(super) fn is_same(&self, other: &Self) -> bool {
        let handle = |stream: &Self| stream.file.try_clone().and_then(Handle::from_file).ok();
        handle(self).is_some_and(|own| Some(own) == handle(other))
    }
}

/// Opens `path` for writing, if it is a stream.
pub(super) fn open(path: &Path) -> io::Result<Option<Stream>> {
    let Ok(found) = fs::metadata(path) else { return Ok(None) };
    let link = descriptor_link(path);
    // On Linux the file would be opened anew, and so could be written whatever the shell asked for.
    if link
        .as_ref()
        .and_then(|link| link.symlink_metadata().ok())
        .is_some_and(|link| link.permissions().readonly())
    {
        return Err(io::Error::other("it is open only for reading"));
    }
    let descriptor: Option<u32> = link.and_then(|link| link.file_name()?.to_str()?.parse().ok());
    let is_behind = |handle: io::Result<Handle>| {
        found.is_file() && handle.is_ok_and(|handle| Handle::from_path(path).ok() == Some(handle))
    };
    // These two are shared and not opened anew, so that they keep their place in a file.
    let file = if descriptor == Some(1) || is_behind(Handle::stdout()) {
        Handle::stdout()?.as_file().try_clone()?
    } else if descriptor == Some(2) || is_behind(Handle::stderr()) {
        Handle::stderr()?.as_file().try_clone()?
    } else if descriptor.is_some() || !found.is_file() {
        OpenOptions::new().append(true).open(path)?
    } else {
        return Ok(None);
    };
    // A device that is named as such, as `/dev/null` is, may take the summary too.
    let is_shared = descriptor.is_some() || !is_device(&found);
    let handle = Handle::from_file(file.try_clone()?).ok();
    Ok(Some(Stream {
        is_standard_output: is_shared && handle == Handle::stdout().ok(),
        is_standard_error: !is_device(&found) && handle == Handle::stderr().ok(),
        file,
    }))
}

/// The entry of `/dev/fd` that a path such as `/dev/stdout` or `/dev/fd/3` stands for.
fn descriptor_link(path: &Path) -> Option<PathBuf> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let target = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    let mut chain = std::iter::successors(std::path::absolute(path).ok(), target).take(MAX_LINKS);
    let folder = |step: &PathBuf| fs::canonicalize(step.parent()?).ok();
    chain.find(|step| folder(step).as_ref() == Some(&descriptors))
}

#[cfg(unix)]
fn is_device(found: &fs::Metadata) -> bool {
    std::os::unix::fs::FileTypeExt::is_char_device(&found.file_type())
}

#[cfg(not(unix))]
fn is_device(found: &fs::Metadata) -> bool {
    !found.is_file()
}

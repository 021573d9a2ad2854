//! Loads the scenario, and notices when its file changes.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use leveret_host::{InputError, Opened};

const POLL_PERIOD: Duration = Duration::from_millis(150);

/// A file's version is the time of its last write and its length.
type FileVersion = Option<(SystemTime, u64)>;

pub(crate) struct Source {
    path: PathBuf,
    seed: Option<u64>,
    loaded: FileVersion,
    last_seen: FileVersion,
    last_poll: Instant,
}

impl Source {
    pub(crate) fn new(path: PathBuf, seed: Option<u64>) -> Self {
        let mut source =
            Self { path, seed, loaded: None, last_seen: None, last_poll: Instant::now() };
        source.loaded = source.version();
        source
    }

    pub(crate) fn load(&self) -> Result<Opened, InputError> {
        Opened::load(&self.path)?.with_seed(self.seed)
    }

    /// A change counts once it has lasted from one poll to the next, since an editor may empty or
    /// remove a file in the middle of saving it.
    pub(crate) fn has_changed(&mut self) -> bool {
        if self.last_poll.elapsed() < POLL_PERIOD {
            return false;
        }
        let version = self.version();
        self.last_poll = Instant::now();
        std::mem::replace(&mut self.last_seen, version) == version
            && version.is_some()
            && std::mem::replace(&mut self.loaded, version) != version
    }

    fn version(&self) -> FileVersion {
        let file = fs::metadata(&self.path).ok().filter(fs::Metadata::is_file)?;
        Some((file.modified().ok()?, file.len()))
    }
}

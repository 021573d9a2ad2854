//! Loads the scenario, and notices when its file or one that it names changes.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use leveret_host::{App, InputError, Opened, Overrides};

const POLL_PERIOD: Duration = Duration::from_millis(150);

/// A file's version is the time of its last write and its length.
type FileVersion = Option<(SystemTime, u64)>;

pub(crate) struct Source {
    app: App,
    path: PathBuf,
    seed: Option<u64>,
    /// The scenario's own file comes first, and then its mask and its sprites.
    files: Vec<PathBuf>,
    loaded: Vec<FileVersion>,
    last_seen: Vec<FileVersion>,
    last_poll: Instant,
}

impl Source {
    pub(crate) fn new(app: App, path: PathBuf, seed: Option<u64>) -> Self {
        let files = vec![path.clone()];
        Self {
            app,
            path,
            seed,
            files,
            loaded: Vec::new(),
            last_seen: Vec::new(),
            last_poll: Instant::now(),
        }
    }

    pub(crate) fn load(&mut self) -> Result<Opened, InputError> {
        // A write that comes while the file is read must count as a change.
        self.loaded = self.versions();
        let opened = self.app.load(&self.path, &Overrides::new())?.with_seed(self.seed)?;
        let named =
            opened.scenario().files_read(&self.path).into_iter().filter(|file| *file != self.path);
        let files: Vec<_> = [self.path.clone()].into_iter().chain(named).collect();
        if files != self.files {
            self.files = files;
            self.loaded.splice(1.., self.versions().into_iter().skip(1));
        }
        Ok(opened)
    }

    /// A change counts once it has lasted from one poll to the next, since an editor may empty or
    /// remove a file in the middle of saving it.
    pub(crate) fn has_changed(&mut self) -> bool {
        if self.last_poll.elapsed() < POLL_PERIOD {
            return false;
        }
        self.last_poll = Instant::now();
        let versions = self.versions();
        let is_new =
            versions.iter().zip(&self.loaded).any(|(now, then)| now.is_some() && now != then);
        let has_lasted = versions == self.last_seen && versions[0].is_some();
        self.last_seen = versions;
        is_new && has_lasted
    }

    fn versions(&self) -> Vec<FileVersion> {
        let version = |path: &PathBuf| {
            let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
            Some((file.modified().ok()?, file.len()))
        };
        self.files.iter().map(version).collect()
    }
}

use std::fs;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Folder(pub TempDir);

pub(crate) struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Folder {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_leveret"));
        command.args(args.split(' ')).current_dir(self.0.path());
        command
    }

    pub(crate) fn leveret(&self, args: &str) -> Ran {
        Ran::of(&mut self.command(args))
    }

    /// Runs a line of bash, in which `leveret` is the command and a pipe fails if any part does.
    #[cfg(unix)]
    pub(crate) fn shell(&self, line: &str) -> Ran {
        let script = format!("set -o pipefail; leveret() {{ \"$0\" \"$@\"; }}; {line}");
        let mut bash = Command::new("bash");
        Ran::of(
            bash.args(["-c", &script, env!("CARGO_BIN_EXE_leveret")]).current_dir(self.0.path()),
        )
    }

    pub(crate) fn out(&self, args: &str) -> String {
        let ran = self.leveret(args);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "leveret {args}");
        ran.out
    }

    pub(crate) fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.out(&format!("{args} --json"))).unwrap()
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub(crate) fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    /// Waits until a running command has written this many bytes to a file, or has ended.
    pub(crate) fn wait_until_grown(&self, name: &str, bytes: u64, running: &mut Child) {
        let deadline = Instant::now() + Duration::from_secs(300);
        let size = || fs::metadata(self.0.path().join(name)).map_or(0, |file| file.len());
        while running.try_wait().unwrap().is_none() && size() < bytes {
            if Instant::now() > deadline {
                running.kill().unwrap();
                panic!("{name} stopped at {} bytes", size());
            }
            std::thread::yield_now();
        }
    }
}

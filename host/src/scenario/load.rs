//! Finding a scenario by a name or a path.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::{BuiltInScenario, Scenario};
use crate::InputError;
use crate::text::nearest;

impl Scenario {
    /// The scenario in this file or, if there is no such file, the built-in one of this name. The
    /// files that it names are read from its folder.
    pub fn load(name_or_path: impl AsRef<Path>) -> Result<Self, InputError> {
        let path = name_or_path.as_ref();
        let origin = path.to_string_lossy();
        if !path.is_file() && BuiltInScenario::named(&origin).is_ok() {
            return Self::built_in(&origin);
        }
        match read(path) {
            Ok(bytes) => Self::from_bytes(&origin, &bytes)?.with_files(|name| {
                read(&path.with_file_name("").join(name.replace('\\', "/")))
                    .map_err(|error| error.to_string())
            }),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let hint = match nearest(
                    &origin,
                    BuiltInScenario::ALL.iter().map(BuiltInScenario::name),
                ) {
                    Some(name) => format!("did you mean `{name}`?"),
                    None => "`leveret scenarios` lists the built-in ones".into(),
                };
                Err(InputError::new(&origin, "there is no such file or built-in scenario")
                    .with_hint(Some(hint)))
            }
            Err(error) => Err(InputError::new(&origin, format!("cannot be read: {error}"))),
        }
    }
}

/// One byte past the limit is enough to refuse a file, or an endless stream.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Scenario::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

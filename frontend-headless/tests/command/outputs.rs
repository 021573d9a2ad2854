//! What writing an output does to the file, link or device at its path.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::Folder;

const WRITE_TO: &str = "run skirmish --ticks 0 --units-csv";
const HEADER: &str = "id,faction,kind,x,y,hp,doing\n";

#[test]
fn a_link_stays_and_its_file_keeps_its_permissions() {
    let folder = Folder::with(&[("units.csv", "old")]);
    let file = folder.0.path().join("units.csv");
    let link = folder.0.path().join("link.csv");
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();

    folder.out(&format!("{WRITE_TO} link.csv"));
    assert!(link.is_symlink());
    assert!(folder.read("units.csv").starts_with(HEADER));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(folder.files(), 2, "no temporary file is left");
}

#[test]
fn a_new_file_has_the_usual_permissions_and_may_have_the_longest_name() {
    let folder = Folder::with(&[("usual", "")]);
    let name = "x".repeat(255);
    folder.out(&format!("{WRITE_TO} {name}"));
    let permissions = |name: &str| fs::metadata(folder.0.path().join(name)).unwrap().permissions();
    assert_eq!(permissions(&name), permissions("usual"));
}

#[test]
fn a_pipe_is_written_in_place() {
    assert!(Folder::with(&[]).out(&format!("{WRITE_TO} /dev/stdout")).starts_with(HEADER));
}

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
    let ran = Folder::with(&[]).leveret(&format!("{WRITE_TO} /dev/stdout"));
    assert!(ran.out.starts_with(HEADER) && ran.err.starts_with("Skirmish"));
}

#[test]
fn no_output_replaces_an_input_or_another_output_by_any_spelling() {
    let scenario = "map = { width = 99, height = 99 }\nterrain.mask = 'mask.png'\nkinds.hare.sprite = 'hare.png'";
    let folder = Folder::with(&[("pass.toml", scenario), ("old", "old")]);
    folder.out("run skirmish --ticks 0 --size 8x8 --png mask.png --chart hare.png");
    folder.shell("mkdir sub; ln old hard; ln -s new dangling; ln -s . here; cp mask.png mask.kept");
    let files = folder.files();
    for args in [
        "run pass.toml --png mask.png",
        "run pass.toml --save here/hare.png",
        "batch pass.toml --runs 1 --csv sub/../mask.png",
        "export pass.toml -o mask.png",
        "serve pass.toml --port 0 --ticks 1 --record mask.png",
        "run skirmish --save new --record sub/../new",
        "run skirmish --save new --gif dangling",
        "run skirmish --save old --units-csv hard",
        "run skirmish --save /dev/stdout --record /dev/fd/1",
    ] {
        assert_eq!(folder.leveret(args).status, 2, "{args}");
    }
    assert_eq!((folder.files(), folder.read("old").as_str()), (files, "old"));
    assert_eq!(folder.shell("cmp mask.png mask.kept").status, 0);
}

#[test]
fn a_file_that_the_shell_opened_is_added_to() {
    for target in ["/dev/stdout >> log", "log >> log", "/dev/stderr 2>> log", "/dev/fd/7 7>> log"] {
        let folder = Folder::with(&[("log", "kept\n")]);
        assert_eq!(
            folder.shell(&format!("leveret batch skirmish --runs 2 --csv {target}")).status,
            0
        );
        let log = folder.read("log");
        assert!(
            log.starts_with("kept\nseed,ticks,") && log.lines().count() == 4,
            "{target}: {log}"
        );
    }
}

#[test]
fn a_file_on_standard_output_has_nothing_added() {
    let folder = Folder::with(&[]);
    for job in [
        "run skirmish --record",
        "run skirmish --json --size 64x64 --gif",
        "batch skirmish --runs 2 --json --csv",
        "export skirmish -o",
        "serve skirmish --port 0 --ticks 2 --record",
    ] {
        let ran =
            folder.shell(&format!("leveret {job} named && leveret {job} /dev/stdout | cmp named"));
        assert_eq!(ran.status, 0, "{job}: {}", ran.out);
        assert_ne!(ran.err, "", "the summary goes to standard error");
    }
}

#[test]
fn a_reader_who_leaves_early_cuts_no_other_output_short() {
    let folder = Folder::with(&[]);
    let batch = "leveret batch skirmish --runs 3000 --ticks 1";
    assert_eq!(folder.shell(&format!("{batch} --json --csv runs.csv | head -1")).status, 0);
    assert_eq!(folder.read("runs.csv").lines().count(), 3001);

    let ran = folder
        .shell("leveret run hare-war --ticks 1 --units-csv /dev/stdout --save end.save | head -1");
    assert!(ran.status == 1 && ran.err.contains("/dev/stdout: cannot be written"), "{}", ran.err);
    folder.out("check end.save");
}

#[test]
fn a_full_disk_leaves_whole_rows_and_each_failure_is_named() {
    let folder = Folder::with(&[]);
    let ran =
        folder.shell("ulimit -f 1; leveret batch skirmish --runs 99 --ticks 1 --csv runs.csv");
    assert!(ran.status == 1 && ran.out.contains("99 runs"), "{}", ran.err);
    let rows = folder.read("runs.csv");
    assert!(rows.ends_with('\n') && (5..99).contains(&rows.lines().count()));

    let ran =
        folder.shell("ulimit -f 2; leveret run skirmish --save a --png b --record d --units-csv c");
    assert_eq!((ran.status, ran.err.matches("cannot be written").count()), (1, 3), "{}", ran.err);
    assert!(folder.read("c").starts_with(HEADER));
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_up_writes_the_save_unless_it_is_ignored() {
    let folder = Folder::with(&[]);
    // The tests themselves may run under `nohup`, so the signal's action is set each time.
    let hang_up = |action: &str, ticks: u64| {
        format!(
            "rm -f r; env --{action}-signal=HUP \"$0\" run volley --ticks {ticks} --record r --save s & until [ -s r ]; do :; done; kill -HUP $!; wait $!"
        )
    };
    assert_eq!(folder.shell(&hang_up("default", 200_000)).status, 130);
    folder.out("check s");
    assert_eq!(folder.shell(&hang_up("ignore", 1500)).status, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_job_fits_its_memory_or_is_refused_before_the_battle() {
    let folder = Folder::with(&[]);
    let capped = |flag: &str| {
        folder.shell(&format!("ulimit -v 150000; leveret run skirmish --size 8192x8192 {flag} out"))
    };
    let refused = capped("--gif");
    assert!(refused.err.contains("not enough memory"), "{}", refused.err);
    assert_eq!((refused.status, refused.out.as_str(), folder.files()), (2, "", 0));
    assert_eq!((capped("--png").status, folder.files()), (0, 1));
}

#[test]
fn no_words_are_mixed_into_a_binary_file() {
    let scenario =
        "map = { width = 99, height = 99 }\norders = [{ tick = 1, unit = 7, order = 'hold' }]";
    let folder = Folder::with(&[("it.toml", scenario)]);
    let run = "leveret run it.toml --ticks 3";
    let ran = folder.shell(&format!("{run} --record r 2> r && leveret replay r 2> /dev/null"));
    assert!(ran.status == 0 && ran.out.starts_with("warning: it.toml:2"), "{}", ran.out);

    for both in [
        "--save s > s 2>&1",
        "--record /dev/stdout 2>&1 | cat",
        "--save /dev/stdout --gif /dev/stderr",
    ] {
        assert_eq!(folder.shell(&format!("{run} {both}")).status, 2, "{both}");
    }
    for harmless in ["--units-csv /dev/stdout 2>&1", "--save /dev/stdout > /dev/null 2>&1"] {
        assert_eq!(folder.shell(&format!("{run} {harmless}")).status, 0, "{harmless}");
    }
}

#[test]
fn a_file_that_is_only_being_read_is_left_alone() {
    let folder = Folder::with(&[("notes", "kept"), ("watch.html", "kept")]);
    for (job, status) in [
        ("run skirmish --ticks 0 --units-csv /dev/stdin < notes", 1),
        ("run skirmish --ticks 0 --save /dev/fd/3 3< notes", 1),
        ("serve skirmish --port 0 --ticks 1 --web . --record watch.html", 2),
    ] {
        assert_eq!(folder.shell(&format!("leveret {job}")).status, status, "{job}");
    }
    assert_eq!([folder.read("notes"), folder.read("watch.html")], ["kept"; 2]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_comes_twice_at_once_is_one_request_and_a_later_one_ends_the_run() {
    let folder = Folder::with(&[]);
    // The save waits for its reader, so the program is still running when the second signal comes.
    let signalled = |pause: &str| {
        let ran = folder.shell(&format!(
            "rm -f r s; mkfifo s; \"$0\" run hare-war --ticks 99999 --record r --save s & exec 3< s
            until [ -s r ]; do :; done
            kill $!; {pause}; kill $!; wc -c <&3; wait $!"
        ));
        assert_eq!(ran.status, 130);
        ran.err.contains("has been written")
    };
    assert!(!signalled("head -c 1 <&3; sleep 0.3"));
    assert!(signalled("sleep 0.002"));
}

//! Tables line up on a terminal, whatever script their names are in.

use crate::support::Folder;

const WIDE: &str = "map = { width = 500, height = 500 }
    kinds.'兔兔兔兔兔' = { hp = 3 }
    armies = [
        { faction = '青い軍隊', kind = '兔兔兔兔兔', count = 1, at = [10, 10] },
        { faction = 'red', count = 5, at = [200, 100] },
    ]";

/// Counts a line's terminal cells. Each letter in [`WIDE`] that is not ASCII takes two.
fn cells(line: &str) -> usize {
    line.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum()
}

#[test]
fn wide_letters_keep_the_columns_aligned() {
    let folder = Folder::with(&[("wide.toml", WIDE)]);
    for (args, heading, rows) in [
        ("run wide.toml", "wide.toml", 2),
        ("batch wide.toml --runs 2", "wide.toml", 3),
        ("batch wide.toml --runs 2 --sweep armies.1.count=5..6", "wide.toml", 3),
        ("check wide.toml", "Periods", 4),
        ("check wide.toml", "To kill one", 5),
    ] {
        let out = folder.out(args);
        let table = out.lines().skip_while(|line| !line.starts_with(heading)).skip(1).take(rows);
        let widths: Vec<_> = table.map(cells).collect();
        assert_eq!(widths, vec![widths[0]; rows], "{args}:\n{out}");
    }
}

//! What `check` says of a scenario's rules and paths.

use crate::support::Folder;

const DOOR: &str = "map = { width = 8000, height = 8000 }
walls = [{ from = [4000, 0], to = [4000, 3977] }, { from = [4000, 4023], to = [4000, 8000] }]
armies = [{ faction = 'blue', count = 1, at = [200, 200] }]";

#[test]
fn it_says_what_to_add_to_a_scenario_with_no_rules_version() {
    let folder = Folder::with(&[("door.toml", DOOR)]);
    assert!(folder.out("check door.toml").contains("add `rules_version = 2`"));
    assert!(folder.out("check door.toml --set rules_version=1").contains("rules     version 1\n"));
}

#[test]
fn it_warns_if_paths_may_miss_a_gap_and_its_advice_mends_that() {
    // Both lanes between these walls lie in one row of cells.
    let lanes = [4035, 4065, 4095]
        .map(|y| format!("{{ from = [3000, {y}], to = [5000, {y}], width = 4 }},"));
    let maze = DOOR.replace(
        "{ from = [4000, 0], to = [4000, 3977] }, { from = [4000, 4023], to = [4000, 8000] }",
        &lanes.concat(),
    );
    let folder =
        Folder::with(&[("door.toml", DOOR), ("maze.toml", &maze.replace("8000", "16000"))]);
    let warnings = |args: &str| folder.leveret(&format!("check {args} --set rules_version=2")).err;
    assert_eq!(warnings("door.toml"), "");
    assert!(warnings("door.toml --set limits.path_fields=0").contains("no gap will be found"));
    assert!(
        warnings("door.toml --set limits.path_cells=64").contains("`limits.path_cells = 250000`")
    );
    assert!(warnings("maze.toml").contains("`limits.path_cells = 1000000`"));
    assert_eq!(warnings("maze.toml --set limits.path_cells=1000000"), "");
}

#[test]
fn it_warns_of_a_way_that_winds_through_one_cell() {
    let walls = [(9968.2, 10347.5), (9995.7, 10254.0), (10023.3, 10211.2)].map(|(x, door)| {
        let [above, below] = [door - 13.8, door + 13.8];
        format!("{{ from = [{x}, 9540], to = [{x}, {above:.1}] }}, {{ from = [{x}, {below:.1}], to = [{x}, 10500] }},")
    });
    let text = format!(
        "rules_version = 2
        map = {{ width = 20000, height = 20000 }}
        kinds.hare.radius = 3
        armies = [{{ faction = 'blue', count = 1, at = [9640, 10017] }}]
        walls = [{}]",
        walls.concat()
    );
    let warning = Folder::with(&[("it.toml", &text)]).leveret("check it.toml").err;
    assert!(warning.contains("may miss a narrow gap near"), "{warning}");
}

#[test]
fn it_takes_a_scenario_with_walls_and_every_setting_of_version_2() {
    let text = include_str!("../../../tests/formats/scenario-1-rules-2.toml");
    let printed = Folder::with(&[("it.toml", text)]).leveret("check it.toml").out;
    assert!(printed.contains("paths on cells of 64"), "{printed}");
    assert!(printed.contains("fingerprint"), "{printed}");
}

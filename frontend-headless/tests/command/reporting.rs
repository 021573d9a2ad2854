//! Refused commands and verdicts, as the command tells of them.

use crate::support::Folder;

fn marches(tick: u64) -> String {
    let march = format!(
        "{{ tick = {tick}, army = 'a', order = 'move', queue = true, at = [900, 100] }},\n"
    );
    format!(
        "orders = [\n{}{{ tick = {tick}, unit = 77, order = 'hold' }}]
        map = {{ width = 2000, height = 1000 }}
        armies = [{{ name = 'a', faction = 'blue', count = 1, at = [100, 100] }}]",
        march.repeat(9)
    )
}

#[test]
fn each_job_names_the_line_of_a_refused_order() {
    let folder = Folder::with(&[("soon.toml", &marches(1)), ("late.toml", &marches(1 << 30))]);
    for args in [
        "run soon.toml --ticks 5 --sync-test",
        "batch soon.toml --runs 3 --ticks 5 --json",
        "serve soon.toml --port 0 --ticks 5",
        "check soon.toml",
        "check late.toml",
    ] {
        let ran = folder.leveret(args);
        let warnings: Vec<_> = ran.err.lines().filter(|line| line.starts_with("warning")).collect();
        assert_eq!((ran.status, warnings.len()), (0, 2), "{args}: {}", ran.err);
        assert!(
            warnings[0].contains(".toml:10: ") && warnings[0].contains("only 8 marches"),
            "{args}"
        );
        assert!(warnings[1].contains(".toml:11: ") && warnings[1].contains("that unit"), "{args}");
    }
    assert!(folder.leveret("check soon.toml").out.contains("2 orders will be refused"));
}

#[test]
fn an_order_that_its_player_may_not_give_is_found_before_anything_is_written() {
    let text = marches(1).replacen("order = 'hold'", "order = 'remove', player = 'blue'", 1);
    let folder = Folder::with(&[("it.toml", &text)]);
    for job in ["check", "run", "export"] {
        let ran = folder.leveret(&format!("{job} it.toml"));
        assert!(
            ran.status == 2 && ran.err.contains("it.toml:11: this order is refused"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_battle_that_runs_on_still_gives_its_deciding_tick() {
    let folder = Folder::with(&[]);
    let decided = folder.json("run skirmish");
    assert_eq!(decided.get("verdict"), None);
    for job in ["run skirmish", "batch skirmish --runs 1"] {
        let ran_on = folder.json(&format!("{job} --ticks 900"));
        assert_eq!((&ran_on["ticks"], &ran_on["verdict"]), (&900.into(), &decided));
    }
    assert!(folder.out("run skirmish --ticks 900").starts_with(&folder.out("run skirmish")));

    folder.out("run skirmish --ticks 900 --save late.save");
    assert_eq!(folder.json("run late.save")["verdict"], decided);
    folder.out("batch skirmish --runs 1 --ticks 900 --csv runs.csv");
    let [blue, red] = [0, 1].map(|faction| &decided["factions"][faction]["alive"]);
    assert!(folder.read("runs.csv").ends_with(&format!(",{},{blue},{red}\n", decided["ticks"])));
}

#[test]
fn a_value_that_is_not_used_as_given_gets_a_warning() {
    let folder = Folder::with(&[(
        "it.toml",
        "map = { width = 99, height = 99 }\nkinds.hare.sprite = 'wide.png'",
    )]);
    folder.out("run skirmish --ticks 0 --size 1025x1 --png wide.png");
    assert!(
        folder
            .leveret("run it.toml --ticks 1")
            .err
            .contains("it.toml:2: `wide.png` cannot be used")
    );
    assert!(folder.leveret("run skirmish --ticks 1 --threads 100").err.contains("at most 64"));
}

#[test]
#[cfg(unix)]
fn a_server_warns_if_it_has_too_few_descriptors() {
    let serve = |limit: &str| {
        Folder::with(&[])
            .shell(&format!("ulimit {limit}; leveret serve skirmish --port 0 --ticks 1"))
            .err
    };
    assert!(
        serve("-n 100").contains("leaves room for 49 clients, and not 128"),
        "{}",
        serve("-n 100")
    );
    assert_eq!(serve("-Sn 100"), "", "a soft limit is raised");
}

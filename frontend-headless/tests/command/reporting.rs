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

#[test]
fn check_finds_what_a_save_will_refuse_and_what_can_never_work() {
    let late = "map = { width = 900, height = 900 }
        armies = [{ faction = 'blue', count = 1, at = [9, 9] }, { faction = 'red', count = 1, at = [890, 890] }]
        walls = [{ name = 'g', gate = true, from = [400, 0], to = [400, 50], keeper = 'red' }]
        orders = [{ tick = 90000000, open = 'g', player = 'red' },
                  { tick = 90000000, open = 'g', player = 'blue' },
                  { tick = 90000000, plant = [5, 5] },
                  { tick = 90000000, fell = [5, 5] }]";
    let folder = Folder::with(&[("soon.toml", &marches(1)), ("late.toml", late)]);
    assert!(folder.leveret("check late.toml").out.contains("3 orders will be refused"));
    folder.out("run soon.toml --ticks 0 --save soon.save");
    assert!(folder.leveret("check soon.save").out.contains("2 orders will be refused"));
}

#[test]
fn an_order_for_an_army_that_has_not_arrived_gets_a_warning() {
    let text = "map = { width = 900, height = 900 }
        armies = [{ name = 'late', faction = 'blue', count = 1, at = [9, 9], arrives = 1 }]
        orders = [{ tick = 29, army = 'late', order = 'hold' }]";
    let folder = Folder::with(&[("it.toml", text)]);
    assert_eq!(
        folder.leveret("run it.toml --ticks 1").err,
        "warning: it.toml: the order on line 3 does nothing, since `late` arrives only at tick 30\n"
    );
    folder.out("run it.toml --ticks 1 --set orders.0.tick=30");
}

#[test]
fn a_sweep_may_give_the_key_that_another_needs() {
    let batch = "batch skirmish --runs 1 --ticks 1 --json --set kinds.badger.mana_period=2";
    let folder = Folder::with(&[]);
    assert_eq!(
        folder.out(&format!("{batch} --sweep kinds.badger.mana=0..10:5")).lines().count(),
        3
    );
    assert!(
        folder
            .leveret(&format!("{batch} --sweep kinds.badger.hp=1..2"))
            .err
            .contains("needs `mana`")
    );
}

#[test]
fn diff_warns_of_limits_that_may_part_two_equal_battles() {
    let folder = Folder::with(&[]);
    folder.out("run volley --ticks 0 --save a");
    folder.out("run volley --ticks 0 --set limits.shots=1 --save b");
    let ran = folder.leveret("diff a b");
    assert!(ran.status == 0 && ran.err.contains("different limits"), "{}", ran.err);
}

//! `--trace` and `--events`.

use crate::support::Folder;

fn rows<'a>(csv: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    csv.lines().filter_map(move |line| line.strip_prefix(start))
}

#[test]
fn a_trace_has_the_units_of_each_sampled_tick() {
    let folder = Folder::with(&[]);
    folder.out("run counters --ticks 250 --every 100 --trace trace.csv --record battle.replay");
    let trace = folder.read("trace.csv");
    let mut expected = String::new();
    for tick in [0, 100, 200] {
        folder.out(&format!("run counters --ticks {tick} --units-csv units.csv"));
        let units = folder.read("units.csv");
        let (titles, units) = units.split_once('\n').unwrap();
        if tick == 0 {
            expected = format!("tick,{titles}\n");
        }
        expected.extend(units.lines().map(|unit| format!("{tick},{unit}\n")));
    }
    assert!(trace == expected);
    folder.out("replay battle.replay --every 100 --trace again.csv");
    assert!(folder.read("again.csv") == trace);
}

#[test]
fn no_event_is_dropped_however_little_room_the_battle_has() {
    let folder = Folder::with(&[]);
    let result = folder.json("run volley --set limits.events=100000 --events roomy.csv");
    let events = folder.read("roomy.csv");
    assert!(
        events.starts_with("tick,event,unit,faction,kind,x,y,by,target,damage,amount,detail\n")
    );
    let count = |name: &str| {
        events.lines().filter(|line| line.split(',').nth(1) == Some(name)).count() as u64
    };
    let dead: u64 = result["factions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|faction| faction["dead"].as_u64().unwrap())
        .sum();
    assert_eq!((count("died"), count("fired")), (dead, result["shots"]["fired"].as_u64().unwrap()));

    for room in [0, 3] {
        let cramped = folder.json(&format!(
            "run volley --set limits.events={room} --events cramped.csv --record battle.replay"
        ));
        assert_eq!(cramped, result);
        assert!(folder.read("cramped.csv") == events, "with room for {room}");
    }
    folder.out("replay battle.replay --events again.csv");
    assert!(folder.read("again.csv") == events);
}

#[test]
fn an_event_names_its_unit_even_in_the_tick_of_its_death() {
    let duel = "map = { width = 99, height = 99 }\nkinds.hare.hp = 1
        armies = [{ faction = '=a', count = 1, at = [20, 20], order = 'wait' }, { faction = 'b', count = 1, at = [90, 90], order = 'wait' }]
        orders = [{ tick = 4, unit = 0, order = 'damage', amount = 5 }, { tick = 2, player = 'b', signal = [7] }]";
    let folder = Folder::with(&[("duel.toml", duel)]);
    let events = folder.leveret("run duel.toml --events /dev/stdout").out;
    assert_eq!(rows(&events, "3,").collect::<Vec<_>>(), ["signalled,,b,,,,,,,,7 0 0 0"]);
    assert_eq!(
        rows(&events, "5,").collect::<Vec<_>>(),
        ["died,0,'=a,hare,20,20,,,,,", "hit,0,'=a,hare,20,20,,,1,1,command"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_after_the_result() {
    let folder = Folder::with(&[]);
    for flag in ["--trace", "--events"] {
        let ran = folder.leveret(&format!("run skirmish {flag} /dev/full --save end.save"));
        assert!(
            ran.status == 1 && ran.out.contains("wins") && ran.err.contains("/dev/full"),
            "{flag}: {}",
            ran.err
        );
    }
}

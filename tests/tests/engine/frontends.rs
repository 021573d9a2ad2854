//! One scenario, one game and one list of commands give one battle, whatever runs it.

use std::time::Duration;

use leveret_core::*;
use leveret_host::report::BattleLog;
use leveret_host::{HeapWorld, Recording, Report, Scenario, Server, ServerOptions, Session};
use proptest::prelude::*;

use crate::support::*;

/// These rules heal each blue unit once a second, raise the dead now and then, and send a unit off.
#[derive(Clone, Copy)]
struct Busy;

impl Game for Busy {
    fn rules(&self, referee: &mut Referee<'_>) {
        let fallen = referee.events().filter(|event| matches!(event, Event::Died { .. })).count();
        let blues: Vec<_> = referee.units().iter().filter(|unit| unit.faction == BLUE).collect();
        let mut actions = Vec::new();
        if referee.tick() % 30 == 10 {
            actions.extend(blues.iter().map(|unit| Action::Heal(unit.id.into(), 3)));
            let off = March::to(Point::whole(50, 50));
            actions.extend(blues.last().map(|unit| Action::March(unit.id.into(), off)));
        }
        if fallen > 1 || referee.tick() == 10 {
            actions.push(spawn(RED, 2));
        }
        // A full queue is part of the battle too.
        actions.into_iter().for_each(|action| _ = referee.submit(action));
    }
}

fn spawn(faction: FactionId, count: u32) -> Action {
    Action::Spawn(Army::scattered(faction, HARE, count, Rect::whole(0, 0, 200, 200)))
}

trait Frontend {
    fn give(&mut self, command: Command) -> Result<(), Refusal>;
    fn tick(&mut self);
    fn parts(&self) -> (&Scenario, &HeapWorld, &BattleLog);
}

struct Headless<G>(G, Scenario, HeapWorld, BattleLog);

impl<G: Game> Headless<G> {
    fn new(game: G, scenario: &Scenario) -> Self {
        let world =
            if game.has_rules() { scenario.world(&game) } else { scenario.playable_world(&game) };
        let world = world.unwrap();
        let log = BattleLog::new(scenario, &world);
        Self(game, scenario.clone(), world, log)
    }
}

impl<G: Game> Frontend for Headless<G> {
    fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.2.submit(command)
    }
    fn tick(&mut self) {
        self.3.step(&self.1, &mut self.2, &self.0, |world, game| world.step(game));
    }
    fn parts(&self) -> (&Scenario, &HeapWorld, &BattleLog) {
        (&self.1, &self.2, &self.3)
    }
}

impl<G: Game> Frontend for Session<G> {
    fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.submit(command)
    }
    fn tick(&mut self) {
        self.viewer_mut().clock_mut().step();
        self.pass(Duration::ZERO, || false);
    }
    fn parts(&self) -> (&Scenario, &HeapWorld, &BattleLog) {
        (self.scenario(), self.world(), self.log())
    }
}

impl<G: Game> Frontend for Server<G> {
    fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.submit(command)
    }
    fn tick(&mut self) {
        self.step();
    }
    fn parts(&self) -> (&Scenario, &HeapWorld, &BattleLog) {
        (self.scenario(), self.world(), self.log())
    }
}

#[derive(Debug, PartialEq)]
struct Battle {
    fingerprint: u64,
    hashes: Vec<u64>,
    result: Report,
    refusals: u64,
}

/// Gives each command so many ticks before its own, or at the start.
fn play(frontend: &mut dyn Frontend, commands: &[Command], notice: u64, ticks: u64) -> Battle {
    let mut hashes = Vec::new();
    for now in 0..ticks {
        let arrives = |command: &&Command| command.tick().unwrap().saturating_sub(notice) == now;
        commands.iter().filter(arrives).for_each(|&command| frontend.give(command).unwrap());
        frontend.tick();
        hashes.push(frontend.parts().1.hash());
    }
    let (scenario, world, log) = frontend.parts();
    let fingerprint = scenario.setup().fingerprint();
    Battle {
        fingerprint,
        hashes,
        result: log.report(scenario, world),
        refusals: log.refusal_count(),
    }
}

fn compare(
    game: impl Game + Copy,
    scenario: &Scenario,
    commands: &[Command],
    ticks: u64,
) -> Battle {
    let headless = play(&mut Headless::new(game, scenario), commands, 0, ticks);
    let mut session = Session::with_game(game, scenario.clone(), 1, 1).unwrap();
    session.set_recording(true);
    assert_eq!(play(&mut session, commands, 15, ticks), headless, "the session differs");
    let options = ServerOptions::new().with_port(0);
    let mut server = Server::with_game(game, scenario.clone(), &options).unwrap();
    assert_eq!(play(&mut server, commands, ticks, ticks), headless, "the server differs");

    session.set_recording(false);
    let bytes = session.take_parcels().into_iter().flat_map(|parcel| parcel.bytes).collect();
    let recording = Recording::from_bytes("recording", bytes).unwrap();
    let mut player = Session::with_game(game, recording.clone(), 1, 1).unwrap();
    assert_eq!(play(&mut player, &[], 0, ticks), headless, "the recording differs");

    let mut resumed = Headless::new(game, scenario);
    play(&mut resumed, commands, ticks, ticks / 3);
    let saved = Scenario::from_bytes("save", &scenario.save(&resumed.2)).unwrap();
    let rest = play(&mut Session::with_game(game, saved, 1, 1).unwrap(), &[], 0, ticks - ticks / 3);
    assert_eq!(rest.fingerprint, headless.fingerprint);
    assert!(headless.hashes.ends_with(&rest.hashes), "the save differs");
    headless
}

fn any_scenario() -> impl Strategy<Value = String> {
    let limits =
        ["", "formations = 1", "commands = 70", "events = 2", "formations = 3, events = 500"];
    let victories =
        ["", "{ time_limit = 4 }", "{ kill = 'r' }", "{ hold = [0, 0, 300, 300], time = 2 }"];
    let choice = prop::sample::select;
    (1..=2, 0..99, 1..120, 1..30, choice(limits.to_vec()), choice(victories.to_vec())).prop_map(
        |(version, seed, blue, red, limits, victory)| {
            format!(
                "rules_version = {version}
                seed = {seed}
                map = {{ width = 700, height = 500 }}
                limits = {{ {limits} }}
                victory = [{victory}]
                kinds.hare.hp = 4
                armies = [
                  {{ faction = 'blue', count = {blue}, scatter = [100, 100, 300, 400], order = 'advance', to = [500, 250] }},
                  {{ name = 'r', faction = 'red', count = {red}, scatter = [250, 100, 400, 400], order = 'charge' }}]"
            )
        },
    )
}

fn any_commands() -> impl Strategy<Value = Vec<Command>> {
    let place = || (0..700, 0..500).prop_map(|(x, y)| March::to(Point::whole(x, y)));
    let action = prop_oneof![
        (0..140_u64).prop_map(|unit| Action::Order(id(unit).into(), Order::Hold)),
        (0..140_u64, place()).prop_map(|(unit, march)| Action::March(id(unit).into(), march)),
        place().prop_map(|march| Action::March(BLUE.into(), march.queued())),
        (1..30_u32).prop_map(|count| spawn(RED, count)),
    ];
    prop::collection::vec((0..200_u64, action), 0..60).prop_map(|drawn| {
        let numbered = drawn.into_iter().zip(1..);
        numbered
            .map(|((tick, action), sequence)| {
                Command::new(action).with_tick(tick).with_sequence(sequence)
            })
            .collect()
    })
}

proptest! {
    #![proptest_config(seeded(up_to(120) as u32))]

    #[test]
    fn drawn_battles_are_the_same_in_every_frontend(
        text in any_scenario(),
        mut commands in any_commands(),
        has_rules: bool,
    ) {
        let scenario = scenario(&text);
        // Under version 1, a waiting spawn delays the verdict, and the rules share a stated limit.
        if scenario.setup().settings().rules_version() == 1 {
            commands.retain(|command| !matches!(command.action(), Action::Spawn(_)) && !text.contains("commands ="));
        }
        if has_rules {
            compare(Busy, &scenario, &commands, 240);
        } else {
            compare(BuiltIn, &scenario, &commands, 240);
        }
    }
}

const TWO_MARCHES: &str = "map = { width = 3000, height = 2000 }
limits.formations = 1
armies = [
  { faction = 'blue', count = 20, at = [100, 100], order = 'move', to = [2000, 300] },
  { faction = 'blue', count = 20, at = [100, 900], order = 'move', to = [2000, 1200] }]";

#[test]
fn a_limit_in_the_file_is_honoured_everywhere() {
    let battle = compare(BuiltIn, &scenario(TWO_MARCHES), &[], 30);
    assert_eq!((battle.hashes[29], battle.refusals), (0xe03e_3403_bf1f_dec3, 1));

    let text = format!("limits.commands = 3\n{TWO_MARCHES}");
    let mut session = Session::new(scenario(&text), 1, 1).unwrap();
    let hold = Action::Order(BLUE.into(), Order::Hold);
    assert_eq!([session.submit(hold), session.submit(hold)], [Ok(()), Err(Refusal::QueueFull)]);
}

#[test]
fn the_rules_have_room_for_a_command_to_each_unit_however_much_players_send() {
    struct Wounds;
    impl Game for Wounds {
        fn rules(&self, referee: &mut Referee<'_>) {
            for unit in referee.units().iter() {
                referee.submit(Action::Damage(unit.id.into(), 1)).unwrap();
            }
        }
    }
    for (version, count) in [(1, 200), (2, 200), (2, 70_000)] {
        let text = format!(
            "rules_version = {version}
            map = {{ width = 9000, height = 9000 }}
            armies = [{{ faction = 'blue', count = {count}, at = [20, 20] }}]"
        );
        let mut world = scenario(&text).world(&Wounds).unwrap();
        let order = Command::new(Action::Order(id(0).into(), Order::Hold)).with_tick(1);
        while world.submit(order).is_ok() {}
        (0..3).for_each(|_| world.step(&Wounds));
        assert!(world.units().iter().all(|unit| unit.hp == 8));
    }
}

#[test]
fn a_game_with_no_rules_has_only_the_room_that_its_scenario_needs() {
    let scenario = scenario(built_in("hare-war"));
    assert_eq!(*scenario.world(&BuiltIn).unwrap().capacity(), scenario.setup().capacity());
    assert_eq!(scenario.playable_world(&BuiltIn).unwrap().capacity().rules_commands(), 0);
}

const ROUT: &str = "rules_version = 2
map = { width = 400, height = 400 }
victory = [{ time_limit = 60 }]
armies = [
  { faction = 'blue', count = 9, at = [100, 100], order = 'charge' },
  { faction = 'red', count = 1, at = [200, 100] }]";

#[test]
fn a_verdict_waits_for_the_scenarios_spawns_and_not_for_those_from_outside() {
    let late =
        compare(BuiltIn, &scenario(ROUT), &[Command::new(spawn(RED, 1)).with_tick(250)], 300);
    assert!(late.result.verdict.is_some_and(|verdict| verdict.ticks < 235));

    let order = "orders = [{ tick = 250, spawn = { faction = 'red', count = 1, at = [9, 9] } }]";
    let listed = compare(BuiltIn, &scenario(&format!("{order}\n{ROUT}")), &[], 251);
    assert!(!listed.result.decided);
}

#[test]
fn a_spawn_has_room_or_is_refused_when_it_is_given() {
    let mut session = Session::new(scenario(built_in("skirmish")), 1, 1).unwrap();
    session.submit(spawn(BLUE, 2000)).unwrap();
    assert_eq!(session.submit(spawn(BLUE, 100)), Err(Refusal::NoRoom));
    session.step().unwrap();
    assert_eq!((session.world().units().len(), session.log().refusal_count()), (2100, 0));

    let mut session = Session::new(scenario(&format!("limits.units = 12\n{ROUT}")), 1, 1).unwrap();
    assert_eq!(session.submit(spawn(BLUE, 3)), Err(Refusal::NoRoom));
    assert_eq!(session.submit(spawn(BLUE, 2)), Ok(()));

    // One for a later tick may fit by then, so it must not matter when it is given.
    let making_room = [(5, Action::Remove(BLUE.into())), (10, spawn(BLUE, 9))];
    let commands = making_room.map(|(tick, action)| Command::new(action).with_tick(tick));
    assert_eq!(compare(BuiltIn, session.scenario(), &commands, 30).refusals, 0);
}

#[test]
fn a_session_pauses_at_the_deciding_tick_at_any_speed_and_can_run_on() {
    let scenario = scenario(built_in("skirmish"));
    let mut world = scenario.world(&BuiltIn).unwrap();
    fight(&mut world, 5000);
    let expected = Report::new(&scenario, &world);
    for percent in [100, 400, 1600] {
        let mut session = Session::new(scenario.clone(), 1, 1).unwrap();
        session.set_recording(true);
        session.viewer_mut().clock_mut().set_speed_percent(percent);
        let mut deaths = 0;
        for _ in 0..300 {
            session.pass_time(Duration::from_millis(100));
            while session.run_due_tick() {
                let events = session.world().events();
                deaths += events.filter(|event| matches!(event, Event::Died { .. })).count();
            }
        }
        assert_eq!(session.log().report(&scenario, session.world()), expected);
        assert_eq!(deaths, 100 - world.units().len());

        session.viewer_mut().clock_mut().set_paused(false);
        (0..300).for_each(|_| session.pass(Duration::from_millis(100), || false));
        assert!(session.world().tick() > 1200);
        assert_eq!(session.log().verdict(), Some(&expected));

        session.set_recording(false);
        let bytes = session.take_parcels().into_iter().flat_map(|parcel| parcel.bytes).collect();
        let mut player = Session::new(Recording::from_bytes("it", bytes).unwrap(), 1, 1).unwrap();
        for (tick, verdict) in [(1250, Some(&expected)), (100, None)] {
            player.seek(tick).unwrap();
            assert_eq!((player.world().tick(), player.log().verdict()), (tick, verdict));
        }
    }
}

#[test]
fn orders_that_use_up_a_default_limit_give_one_battle() {
    let shots = "kinds.catapult = { reach = 1000, attack_period = 1, shot = { speed = 150, spread = 60 } }
        kinds.archer = { reach = 1000, attack_period = 0.1, shot = { speed = 1500, spread = 60 } }
        kinds.dummy = { hp = 60000, speed = 0 }
        armies = [{ faction = 'blue', kind = 'catapult', count = 200, at = [2500, 3000], order = 'hold' },
                  { faction = 'red', kind = 'dummy', count = 1, at = [3400, 3000], order = 'wait' }]
        orders = [{ tick = 300, faction = 'blue', order = 'set_kind', kind = 'archer' }]";
    let strips =
        (1..8).flat_map(|step| [[0, 0, 100 + 20 * step, 999], [0, 0, 999, 100 + 20 * step]]);
    let parting: String = strips
        .map(|area| format!("{{ tick = 1, faction = 'blue', within = {area:?}, order = 'move', queue = true, at = [900, 900] }},"))
        .collect();
    let formations = format!(
        "armies = [{{ faction = 'blue', count = 64, at = [110, 110], order = 'move', to = [5000, 5000] }}]
        orders = [{parting}]"
    );
    for (version, rest) in [(1, shots), (2, shots), (1, &formations), (2, &formations)] {
        let text =
            format!("rules_version = {version}\nmap = {{ width = 6000, height = 6000 }}\n{rest}");
        let mut lean = world(&text);
        run(&mut lean, 450);
        assert_eq!(compare(BuiltIn, &scenario(&text), &[], 450).hashes[449], lean.hash(), "{text}");
        assert_eq!(lean.shots().refused() > 0, (version, rest) == (1, shots));
    }
}

#[test]
fn a_restart_at_the_verdict_runs_again() {
    let mut session = Session::new(scenario(ROUT), 1, 1).unwrap();
    (0..100).for_each(|_| session.pass(Duration::from_millis(100), || false));
    assert!(session.viewer().clock().is_paused());
    session.handle(viewer::Input::ControlDown(viewer::Control::Restart));
    assert_eq!((session.world().tick(), session.viewer().clock().is_paused()), (0, false));
}

#[test]
fn a_refusal_has_its_line_even_among_equal_orders_and_with_no_room_for_events() {
    let march = "{ tick = 1, faction = 'blue', order = 'move', queue = true, at = [300, 300] },\n";
    let text = format!("limits.events = 0\norders = [\n{}]\n{ROUT}", march.repeat(9));
    let mut session = Session::new(scenario(&text), 1, 1).unwrap();
    (0..2).for_each(|_| session.step().unwrap());
    let refusals: Vec<_> =
        session.log().refusals().map(|refused| (refused.line, refused.reason)).collect();
    assert_eq!(refusals, [(Some(11), Refusal::NoRoom)]);
    assert!(session.notice().starts_with("line 11: the order for tick 1 is refused"));
}

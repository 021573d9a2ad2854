use leveret_core::*;
use leveret_host::HeapWorld;

use crate::support::*;

const CAMPS: &str = "armies = [
    { name = 'king', faction = 'blue', count = 1, at = [100, 100], order = 'wait' },
    { name = 'guard', faction = 'blue', count = 2, at = [100, 300], order = 'wait' },
    { name = 'queen', faction = 'red', count = 1, at = [900, 100], order = 'wait' },
    { name = 'horde', faction = 'red', count = 2, at = [900, 300], order = 'wait' }]\n";

fn end(world: &mut HeapWorld) -> (u64, Vec<usize>) {
    fight(world, 1000);
    (world.tick(), world.outcome().unwrap().winners().iter().map(FactionId::index).collect())
}

fn end_of(rest: &str) -> (u64, Vec<usize>) {
    end(&mut field(&format!("{CAMPS}{rest}")))
}

#[test]
fn the_death_of_a_named_army_decides_and_two_at_once_draw() {
    let kings = "victory = [{ kill = 'king' }, { kill = 'queen' }]\n";
    let slain = |army: &str| {
        format!("[[orders]]\ntick = 9\narmy = '{army}'\norder = 'damage'\namount = 10\n")
    };
    assert_eq!(end_of(&format!("{kings}{}", slain("king"))), (10, vec![1]));
    assert_eq!(end_of(&format!("{kings}{}{}", slain("king"), slain("queen"))), (10, vec![]));
}

#[test]
fn an_army_that_is_still_to_come_is_not_dead() {
    let text = "victory = [{ kill = 'late' }]
        armies = [{ faction = 'blue', count = 1, at = [9, 9] }, { name = 'late', faction = 'red', count = 3, at = [900, 900], arrives = 1, order = 'move', to = [1500, 900] }]
        orders = [{ tick = 50, army = 'late', order = 'remove' }, { tick = 60, spawn = { name = 'late', faction = 'red', count = 1, at = [900, 900] } }, { tick = 70, army = 'late', order = 'remove' }]";
    let mut world = field(&format!("annihilation = false\n{text}"));
    run(&mut world, 30);
    assert_eq!(world.units().alive(RED), 0);
    run(&mut world, 1);
    assert_eq!((world.units().alive_in(ArmyId::new(1)), unit(&world, 1).wants), (3, Order::Move));
    assert_eq!(end(&mut world), (71, vec![0]));
}

#[test]
fn a_hill_is_won_by_holding_it_unbroken() {
    let hill = "victory = [{ hold = [0, 0, 200, 200], time = 2 }]\n";
    assert_eq!(end_of(hill), (60, vec![0]));
    let raid = "orders = [{ tick = 50, army = 'queen', order = 'teleport', at = [150, 150] }, { tick = 55, army = 'queen', order = 'teleport', at = [900, 100] }]";
    assert_eq!(end_of(&format!("{hill}{raid}")), (115, vec![0]));
    assert_eq!(
        end_of(
            "victory = [{ hold = [0, 0, 200, 200], time = 2, winner = 'red' }, { time_limit = 3 }]"
        ),
        (90, vec![])
    );

    let mut world = field(&format!("{CAMPS}{hill}factions.green.allies = ['blue']"));
    run(&mut world, 20);
    assert!(world.hills().map(|hill| (hill.holder, hill.held_ticks, hill.needed_ticks)).eq([(
        Some(BLUE),
        20,
        60
    )]));
    assert_eq!(end(&mut world), (60, vec![0, 2]));
}

#[test]
fn rules_see_the_hill_and_their_verdict_stands() {
    struct Umpire;
    impl Game for Umpire {
        fn rules(&self, referee: &mut Referee<'_>) {
            if referee.hills().any(|hill| hill.held_ticks == 9) && referee.verdict().is_none() {
                referee.declare(RED);
            }
        }
    }
    let mut world = field(&format!("{CAMPS}victory = [{{ hold = [0, 0, 200, 200], time = 1 }}]"));
    (0..40).for_each(|_| world.step(&Umpire));
    assert_eq!(end(&mut world), (40, vec![1]));
}

#[test]
fn a_time_limit_yields_to_any_other_verdict_and_overturns_none() {
    let limit = "{ time_limit = 2, winner = 'red' }";
    assert_eq!(end_of(&format!("victory = [{limit}]")), (60, vec![1]));
    assert_eq!(
        end_of(&format!("victory = [{limit}, {{ hold = [0, 0, 200, 200], time = 2 }}]")),
        (60, vec![0])
    );

    let rout = format!(
        "{CAMPS}victory = [{limit}]\norders = [{{ tick = 5, faction = 'red', order = 'remove' }}]\n"
    );
    let mut world = field(&rout);
    run(&mut world, 100);
    assert_eq!(end(&mut world), (100, vec![0]));
    assert_eq!(end(&mut field(&format!("{rout}annihilation = false"))), (60, vec![1]));
}

#[test]
fn a_victory_that_names_what_is_not_there_is_refused() {
    let build = |victory: Victory, room: u32| {
        let capacity = Capacity::new(0).with_victories(room);
        let victories = [victory];
        World::new(
            vec![0; capacity.words()],
            &Setup::new(capacity, Settings::new(99, 99)).with_victories(&victories),
            &BuiltIn,
        )
        .unwrap_err()
    };
    let limit = Victory::new(Goal::TimeLimit(1));
    assert_eq!(build(limit, 0), SetupError::Victory(0, Refusal::NoRoom));
    assert_eq!(
        build(limit.with_winner(FactionId::new(2)), 1),
        SetupError::Victory(0, Refusal::NoSuchFaction)
    );
    assert_eq!(
        build(Victory::new(Goal::Kill(ArmyId::new(0))), 1),
        SetupError::Victory(0, Refusal::NoSuchArmy)
    );
    assert_eq!(
        build(Victory::new(Goal::Hold(Rect::whole(0, 0, 100, 9), 1)), 1),
        SetupError::Victory(0, Refusal::OffMap)
    );
}

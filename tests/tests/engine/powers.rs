//! The commands of a game's rules.

use leveret_core::*;
use leveret_host::HeapWorld;

use crate::support::*;

const PAIRS: &str = "kinds.hare.defence = 99
    kinds.giant = { hp = 100, radius = 80 }
    limits.big_units = 1
    walls = [{ area = [1000, 1000, 1200, 1200] }]
    armies = [{ faction = 'blue', count = 2, at = [100, 100], spacing = 200 }, { faction = 'red', count = 2, at = [1500, 100] }]";
const GIANT: KindId = KindId::new(1);

fn apply(world: &mut HeapWorld, action: Action) {
    world.submit(action).unwrap();
    run(world, 1);
}

#[test]
fn players_may_only_signal() {
    let mut world = field(PAIRS);
    let own = Selection::from(BLUE);
    let by_blue = |action| Command::new(action).with_issuer(Issuer::Player(BLUE));
    for action in [
        Action::Damage(own, 1),
        Action::Heal(own, 1),
        Action::Teleport(own, Point::default()),
        Action::SetKind(own, GIANT),
        Action::SetFaction(own, RED),
    ] {
        assert_eq!(world.submit(by_blue(action)), Err(Refusal::Forbidden));
        assert_eq!(Command::from_bytes(&by_blue(action).to_bytes()), Some(by_blue(action)));
    }
    world.submit(by_blue(Action::Signal([1, 2, 3, u32::MAX]))).unwrap();
    run(&mut world, 1);
    assert!(matches!(
        world.events().next(),
        Some(Event::Signalled { issuer: Issuer::Player(BLUE), numbers: [1, 2, 3, u32::MAX], .. })
    ));
}

#[test]
fn damage_ignores_defence_and_kills_and_healing_stops_at_full_health() {
    let mut world = field(PAIRS);
    apply(&mut world, Action::Damage(BLUE.into(), 7));
    apply(&mut world, Action::Heal(id(0).into(), u16::MAX));
    assert_eq!([0, 1].map(|number| unit(&world, number).hp), [10, 3]);
    world.submit(Action::Damage(BLUE.into(), 3)).unwrap();
    apply(&mut world, Action::Heal(id(1).into(), 5));
    assert_eq!(
        (
            world.units().alive(BLUE),
            world.units().dead(BLUE),
            world.corpses().count(),
            refusals(&world)
        ),
        (1, 1, 1, vec![Refusal::NoSuchUnit])
    );
    assert!(world.events().any(|event| matches!(event, Event::Died { killer: None, .. })));
}

#[test]
fn a_teleport_keeps_the_shape_clears_walls_and_does_not_walk_back() {
    let mut world = field(PAIRS);
    apply(&mut world, Action::Teleport(BLUE.into(), Point::whole(400, 1700)));
    run(&mut world, 30);
    assert_eq!(places(&world, BLUE), [[300.0, 1700.0], [500.0, 1700.0]]);
    assert_eq!(world.units().in_rect(Rect::whole(0, 1600, 600, 1800), FactionSet::ALL).count(), 2);
    apply(&mut world, Action::Teleport(id(0).into(), Point::whole(1010, 1100)));
    let landed = unit(&world, 0).position;
    assert!(!world.terrain().is_in_wall(landed) && landed.distance(Point::whole(1010, 1100)) < 40);
}

#[test]
fn a_new_kind_keeps_the_share_of_health_if_there_is_room() {
    let mut world = field(PAIRS);
    apply(&mut world, Action::Damage(BLUE.into(), 7));
    apply(&mut world, Action::SetKind(BLUE.into(), GIANT));
    assert_eq!((refusals(&world), unit(&world, 0).kind), (vec![Refusal::NoRoom], HARE));
    apply(&mut world, Action::SetKind(id(0).into(), GIANT));
    assert_eq!(
        (
            unit(&world, 0).hp,
            world.units().any_too_near(Point::whole(100, 175), length(0), BLUE.into())
        ),
        (30, true)
    );
    apply(&mut world, Action::Damage(id(0).into(), 29));
    apply(&mut world, Action::SetKind(id(0).into(), HARE));
    assert_eq!(unit(&world, 0).hp, 1);
}

#[test]
fn a_turncoat_is_spared_by_its_new_friends_and_fought_by_its_old() {
    let mut world = field(
        "kinds.hare.hp = 999\narmies = [{ faction = 'blue', count = 1, at = [100, 100] }, { faction = 'red', count = 1, at = [122, 100] }, { faction = 'red', count = 1, at = [122, 400], order = 'hold' }]",
    );
    run(&mut world, 20);
    let before = [0, 1].map(|number| unit(&world, number).hp);
    apply(&mut world, Action::SetFaction(id(1).into(), BLUE));
    run(&mut world, 20);
    assert_eq!([0, 1].map(|number| unit(&world, number).hp), before);
    assert_eq!((unit(&world, 1).target, unit(&world, 1).army), (Some(id(2)), None));
    assert_eq!((world.units().alive(BLUE), world.units().alive_in(ArmyId::new(1))), (2, 0));
    apply(&mut world, Action::SetFaction(RED.into(), BLUE));
    assert_eq!(world.outcome().unwrap().winner(), Some(BLUE));
}

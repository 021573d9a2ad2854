//! What must hold after every tick. Each check panics if it does not.

use leveret_core::*;
use leveret_host::HeapWorld;

use super::draw::Draw;
use crate::scenes::squared;

/// This counts, from events, the units that have come onto the map and have not been removed.
pub(super) struct Census(u64);

impl Census {
    pub(super) fn new(world: &HeapWorld) -> Self {
        Self(world.units().len() as u64)
    }

    pub(super) fn check(&mut self, world: &HeapWorld, all: &[Unit]) {
        let units = world.units();
        let factions = world.settings().factions();
        let counted = all.len() as u64
            + factions.iter().map(|faction| units.dead(faction) + units.fled(faction)).sum::<u64>();
        for event in world.events() {
            match event {
                Event::Spawned { .. } => self.0 += 1,
                Event::Removed { .. } => self.0 -= 1,
                _ => {}
            }
        }
        assert_eq!(self.0, counted, "the living, the dead and the fled add up");
        assert_eq!(units.len(), all.len());
        for faction in factions.iter() {
            assert_eq!(
                units.alive(faction) as usize,
                all.iter().filter(|unit| unit.faction == faction).count()
            );
        }
        for army in (0..4).map(ArmyId::new) {
            assert_eq!(
                units.alive_in(army) as usize,
                all.iter().filter(|unit| unit.army == Some(army)).count()
            );
        }
    }
}

pub(super) fn check_units(world: &HeapWorld, all: &[Unit]) {
    let units = world.units();
    let terrain = world.terrain();
    let settings = world.settings();
    for unit in all {
        assert!(settings.map().contains(unit.position), "off the map: {unit:?}");
        let stats = units.stats(unit.id).unwrap();
        assert!(
            stats.is_flying() || !terrain.is_in_wall(unit.position),
            "in a wall: {unit:?} {terrain:?}"
        );
        assert!(Amount::ZERO < unit.health && unit.health <= stats.exact_hp(), "{unit:?}");
        assert_eq!(unit.health.rounded_up(), unit.hp);
        assert!((Amount::ZERO..=stats.shield_hp()).contains(&unit.shield), "{unit:?}");
        let is_enemy = |target: UnitId| {
            settings.enemies_of(unit.faction).contains(units.get(target).unwrap().faction)
        };
        assert!(unit.target.is_none_or(is_enemy), "after a friend: {unit:?}");
    }
}

pub(super) fn check_index(world: &HeapWorld, all: &[Unit], draw: &mut Draw) {
    let units = world.units();
    let area = draw.rect();
    let from = draw.point();
    let among = FactionSet::ALL.without(draw.faction());
    let those = || all.iter().filter(|unit| among.contains(unit.faction));
    let mut found: Vec<_> = units.in_rect(area, among).map(|unit| unit.id).collect();
    found.sort_by_key(|id| id.slot());
    assert!(
        those().filter(|unit| area.contains(unit.position)).map(|unit| unit.id).eq(found),
        "the index of {area:?}"
    );
    assert_eq!(
        units.nearest(from, among),
        those().min_by_key(|unit| (squared(from, unit.position), unit.id)).copied()
    );
}

pub(super) fn check_pools(world: &HeapWorld) {
    let room = world.capacity();
    let forest = world.forest();
    let shots = world.shots();
    let (standing, felled) = forest.iter().fold((0, 0), |(standing, felled), tree| {
        if tree.is_standing() { (standing + 1, felled) } else { (standing, felled + 1) }
    });
    assert_eq!(
        (standing, felled),
        (forest.standing(), forest.stumps() + forest.awaiting_supervisor())
    );
    assert!(forest.stumps() <= room.stumps() && standing + felled <= room.trees() + room.stumps());
    assert!(shots.iter().count() == shots.len() && shots.len() <= room.shots() as usize);
    assert!(world.waiting_commands().all(|command| command.tick() >= Some(world.tick())));
}

/// Checks that every slot can be used again, whatever has happened.
pub(super) fn check_nothing_leaked(world: &mut HeapWorld, game: &dyn Game) {
    struct NoRules<'a>(&'a dyn Game);
    impl Game for NoRules<'_> {
        fn brain(&self, name: &str) -> Option<&dyn Brain> {
            self.0.brain(name)
        }
    }

    let step = |world: &mut HeapWorld, action: Action| {
        world.submit(action).unwrap();
        world.step(&NoRules(game));
    };
    let deadline = world.tick() + 100_000;
    while world.waiting_commands().next().is_some() {
        assert!(world.tick() < deadline, "a command is never carried out");
        world.step(&NoRules(game));
    }
    world
        .settings()
        .factions()
        .iter()
        .for_each(|faction| step(world, Action::Remove(faction.into())));
    let kinds = (0..4).map(KindId::new).filter_map(|id| Some((world.units().kind(id)?, id)));
    let (kind, smallest) = kinds.min_by_key(|(kind, _)| kind.radius()).unwrap();
    let room = world.capacity();
    let is_building = kind.is_building() && world.settings().rules_version() > 1;
    let count = if is_building { room.buildings().min(room.units()) } else { room.units() };
    let map = world.settings().map();
    step(
        world,
        Action::Spawn(
            Army::scattered(FactionId::new(0), smallest, count, map).with_order(Order::Wait),
        ),
    );
    assert!(
        !world
            .events()
            .any(|event| matches!(event, Event::Refused { reason: Refusal::NoRoom, .. })),
        "a unit's slot leaked"
    );
}

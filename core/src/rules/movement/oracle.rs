//! The rules of crowding, stated plainly for every pair of units, and every width of the act phase
//! checked against them. Nothing here looks at the order of the rows, at the index or at who sleeps.

use std::vec::Vec;

use proptest::prelude::*;

use super::contacts::{Contacts, Ways};
use super::plan::Plan;
use super::surroundings::{MovingRows, Surroundings};
use crate::base::math::shift_to_fit;
use crate::base::simd::{Simd, on_every_width};
use crate::state::units::{Aim, UnitState};
use crate::*;

/// A kind is big if its radius is over 32 and over three times the smallest.
fn is_big(units: &Units<'_>, radius: i32) -> bool {
    radius > 32 * 4096 && units.kinds().iter().any(|kind| radius > 3 * kind.traits.radius)
}

/// The radii of the kinds that are big, or of those that are not.
fn radii(units: &Units<'_>, big: bool) -> Vec<i32> {
    units
        .kinds()
        .iter()
        .filter(|kind| kind.alive > 0 || !units.settings.version().cells_fit_the_living())
        .map(|kind| kind.traits.radius)
        .filter(|&radius| is_big(units, radius) == big)
        .collect()
}

/// A unit is buried if eight of its faction and size, with lower slots, share its cell. A cell's side
/// is the largest power of two within 1.6 diameters of the narrowest kind of that size.
fn is_buried(units: &Units<'_>, unit: &Unit) -> bool {
    let big = is_big(units, unit.radius.to_bits());
    let side = 1 << (radii(units, big).into_iter().min().unwrap() * 16 / 5).max(4096).ilog2();
    let cell = |unit: &Unit| (unit.position.x.to_bits() / side, unit.position.y.to_bits() / side);
    let is_above = |other: &Unit| {
        other.id.slot < unit.id.slot
            && other.faction == unit.faction
            && cell(other) == cell(unit)
            && is_big(units, other.radius.to_bits()) == big
    };
    units.iter().filter(is_above).count() >= 8
}

/// Whether `other` blocks the way ahead, aside and back.
fn blocks(units: &Units<'_>, plan: &Plan, row: usize, other: usize) -> [bool; 3] {
    let mine = units.prepared_kind(row);
    let theirs = units.prepared_kind(other);
    let big = is_big(units, mine.traits.radius) || is_big(units, theirs.traits.radius);
    let shift = shift_to_fit(3 * radii(units, big).into_iter().max().unwrap(), 11);
    let coarse = |raw: i32| i64::from(raw >> shift);
    let from = units.position(row);
    let to = units.position(other);
    let dx = coarse(to.x) - coarse(from.x);
    let dy = coarse(to.y) - coarse(from.y);
    let is_within = |distance: i64| dx * dx + dy * dy < distance * distance;

    let radius = coarse(mine.traits.radius);
    let their_radius = coarse(theirs.traits.radius);
    let probe = coarse(mine.traits.radius + plan.look.min(mine.traits.radius));
    let brushed_aside =
        !theirs.traits.is_immovable() && i64::from(mine.mass) >= 8 * i64::from(theirs.mass);
    if plan.pace == 0 || brushed_aside {
        return [false; 3];
    }
    let pressed = is_within(radius + their_radius - radius.min(their_radius) / 16);
    let [forward, sideways] = [plan.heading, plan.side()]
        .map(|way| dx * i64::from(way.x / 8) + dy * i64::from(way.y / 8));
    let in_cone =
        |along: i64, across: i64| if pressed { along > 0 } else { 7 * along > 4 * across.abs() };
    [
        is_within(probe + their_radius) && in_cone(forward, sideways),
        is_within(radius + (probe - radius) / 4 + their_radius) && in_cone(sideways, forward),
        is_within(probe + their_radius) && sideways > 2 * forward,
    ]
}

fn plain_contacts(surroundings: &Surroundings<'_>, plan: &Plan, row: usize) -> Contacts {
    let units = &surroundings.units;
    let me = surroundings.units.columns.tags[row];
    let mut contacts = Contacts::default();
    for (other, them) in units.columns.tags[..units.len()].iter().enumerate() {
        let hostile = units.settings.enemies_of(me.faction()).contains(them.faction());
        let slips_through = !hostile && (me.is_slipping() || them.is_slipping() || me.is_buried());
        let flies = |row: usize| units.kind(units.at(row).kind).unwrap().is_flying();
        if other != row && !them.is_buried() && !slips_through && flies(row) == flies(other) {
            let [ahead, aside, back] = blocks(units, plan, row, other);
            let ways = contacts.blocked;
            contacts.blocked = Ways {
                ahead: ways.ahead || ahead,
                aside: ways.aside || aside,
                back: ways.back || back,
            };
            if let Some(push) = surroundings.push(row, other).filter(|_| !me.is_buried()) {
                contacts.pushes.add(push);
            }
        }
    }
    contacts
}

/// What acting leaves of a unit: its step, its state when awake, and its victim.
type Outcome = [u32; 3];

/// In a real tick, a unit whose target has died thinks again before it acts.
fn states_after_thinking(units: &Units<'_>) -> Vec<UnitState> {
    let mut states = units.columns.states.to_vec();
    for (row, state) in states[..units.len()].iter_mut().enumerate() {
        if state.aims_at_unit() && units.target_of(row).is_none() {
            state.set_aim(Aim::Stand);
        }
    }
    states
}

fn plain_outcomes(surroundings: &Surroundings<'_>) -> Vec<Outcome> {
    let units = &surroundings.units;
    let states = states_after_thinking(units);
    let outcome = |row: usize| {
        assert_eq!(units.columns.tags[row].is_buried(), is_buried(units, &units.at(row)));
        let mut state = states[row];
        let mut step = units.columns.steps[row];
        let plan = surroundings.plan(row, state);
        let contacts = plain_contacts(surroundings, &plan, row);
        let victim = surroundings.stride(row, &plan, &contacts, &mut step, &mut state);
        state.wake();
        [bytemuck::cast(step), bytemuck::cast(state), victim]
    };
    (0..units.len()).map(outcome).collect()
}

fn outcomes(simd: impl Simd, surroundings: &Surroundings<'_>) -> Vec<Outcome> {
    let units = &surroundings.units;
    let room = units.columns.steps.len();
    let mut moving = MovingRows {
        first_row: 0,
        len: units.len(),
        steps: &mut units.columns.steps.to_vec(),
        states: &mut states_after_thinking(units),
        victims: &mut std::vec![0; room],
        marks: &mut std::vec![0; room],
    };
    surroundings.act(simd, &mut moving);
    let outcome = |row: usize| {
        moving.states[row].wake();
        [bytemuck::cast(moving.steps[row]), bytemuck::cast(moving.states[row]), moving.victims[row]]
    };
    (0..units.len()).map(outcome).collect()
}

fn check(world: &World<Vec<u64>>) {
    let terrain = world.terrain();
    let surroundings = Surroundings {
        terrain: Some(&terrain),
        ..Surroundings::new(world.units(), world.forest())
    };
    let expected = plain_outcomes(&surroundings);
    on_every_width!(|simd| assert_eq!(outcomes(simd, &surroundings), expected));
}

fn any_kind() -> impl Strategy<Value = Kind> {
    let radius = prop_oneof![3 => Just(40), 2 => 1..140, 1 => 130..2000];
    (radius, 0..60, prop::bool::weighted(0.1), 0..8).prop_map(
        |(quarters, speed, immovable, sort)| {
            let spear = Kind::HARE.with_reach(length(30)).with_min_reach(length(10));
            let haste = Modifier::NONE.with_speed_per_tick(length(2)).with_reach(length(9));
            let kind = match sort {
                0 | 1 => Kind::HARE.with_flying(true),
                2 => spear.with_sidearm(&Kind::HARE),
                3 => Kind::HARE.with_auras(&[Aura::on_enemies(length(60), haste)]),
                _ => Kind::HARE,
            };
            kind.with_radius(length(quarters) / 4)
                .with_speed_per_tick(length(speed) / 4)
                .with_immovable(immovable)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_width_acts_as_the_plain_rules_say(
        seed: u64,
        kinds in prop::collection::vec(any_kind(), 1..4),
        plans in prop::collection::vec((0..3_u8, 0..3_u8, 1..90_u32, prop_oneof![0..3, 0..300, 0..4000], 0..3_usize), 1..5),
        trees in prop_oneof![Just(0), 1..200_u32],
    ) {
        let armies: Vec<_> = plans.iter().map(|&(faction, kind, count, side, order)| {
            Army::scattered(FactionId(faction), KindId(kind % kinds.len() as u8), count, Rect::whole(0, 0, side, side))
                .with_order([Order::Charge, Order::Hold, Order::Guard][order])
        }).collect();
        let last = ArmyId(armies.len() as u16 - 1);
        let commands = [
            Command::new(Action::LineUp(ArmyId(0).into(), Block::at(Point::whole(90, 90)))).with_tick(2),
            Command::new(Action::March(last.into(), March::to(Point::whole(700, 200)))).with_tick(5),
        ];
        let obstacles = [
            Obstacle::wall(Shape::Rect(Rect::whole(320, 100, 340, 300))),
            Obstacle::slow(Shape::Rect(Rect::whole(100, 250, 200, 400)), 40),
        ];
        let capacity = Capacity::new(360).with_big_units(360).with_trees(200).with_formations(1)
            .with_obstacles(2).with_path_cells(1024).with_path_fields(2).with_modifiers(true);
        let settings = Settings::new(4000, 4000).with_seed(seed).with_factions(3).with_alliance(FactionId(0), FactionId(2));
        let version = 1 + u32::from(kinds.iter().any(Kind::needs_combat));
        let capacity = capacity.with_buildings(360 * (version - 1));
        let setup = Setup::new(capacity, settings.with_rules_version(version)).with_kinds(&kinds).with_armies(&armies).with_commands(&commands)
            .with_forest(ForestSettings::new(Rect::whole(0, 0, 600, 600)).with_initial(trees))
            .with_obstacles(&obstacles[..seed as usize % 3]);
        let mut world = World::new(std::vec![u64::MAX; capacity.words()], &setup, &BuiltIn).unwrap();
        for _ in 0..12 {
            world.step(&BuiltIn);
            check(&world);
        }
    }
}

//! What a commander sees: its own units and the enemy's, summed up as squads.

use crate::base::math::{Heading, Vector};
use crate::model::commands::Order;
use crate::model::ids::{ArmyId, FactionId};
use crate::model::limits;
use crate::rules::tuning;
use crate::state::units::{Units, Vision};

/// A sight test in fog is slow, so a large side tests one enemy in every `stride`, and counts that one
/// `stride` times. The stride grows by one for each this many units on the commander's own side.
const UNITS_PER_STRIDE: u32 = 1024;
const LONGEST_STRIDE: u32 = 5;

/// The units of one kind in one army, which get their orders together.
#[derive(Clone, Copy)]
pub(super) struct Squad {
    pub kind: usize,
    pub army: Option<ArmyId>,
    /// The row of its first member.
    pub leader: usize,
    pub count: i32,
    /// The order of its members, if they all have the same.
    pub order: Option<Order>,
    pub speed: i32,
    pub reach: i32,
    /// Whether it fights from afar, or not at all.
    pub is_rear: bool,
    pub centre: Vector,
    /// The mean step of its members in the last tick.
    pub step: Vector,
    /// The corners of the box round its members.
    least: Vector,
    most: Vector,
    /// The sums behind `centre` and `step`.
    sums: [i64; 4],
}

impl Squad {
    /// How far its members reach from its centre, along a heading.
    pub(super) fn extent(&self, heading: Heading) -> i32 {
        let half = (self.most - self.least).half();
        let along = |axis: Vector| heading.along(axis);
        Vector::new(along(Vector::new(half.x, 0)), along(Vector::new(0, half.y))).polar().1
    }

    /// The open ground between two squads. It is negative if they are mingled.
    pub(super) fn gap_to(&self, other: &Self) -> i32 {
        let (heading, distance) = (other.centre - self.centre).polar();
        distance - self.extent(heading) - other.extent(heading)
    }
}

/// The middle of all the members of some squads.
pub(super) fn centre_of(squads: &mut dyn Iterator<Item = &Squad>) -> Option<Vector> {
    let mut sums = [0; 2];
    let mut count = 0;
    for squad in squads {
        sums = [sums[0] + squad.sums[0], sums[1] + squad.sums[1]];
        count += i64::from(squad.count);
    }
    (count > 0).then(|| Vector::new((sums[0] / count) as i32, (sums[1] / count) as i32))
}

type Squads = heapless::Vec<Squad, { limits::SQUADS }>;

/// The squads of a faction, and of those of its enemies that it sees.
pub(super) struct Survey {
    pub faction: FactionId,
    pub own: Squads,
    pub enemy: Squads,
    /// This has a bit for each kind that fells trees.
    woodcutters: u32,
}

impl Survey {
    pub(super) fn of(units: &Units<'_>, faction: FactionId, has_trees: bool) -> Self {
        let enemies = units.settings.enemies_of(faction);
        let mut vision = units.settings.fog().then(|| Vision::new(*units, faction));
        let woodcutters = units.kinds().iter().rfold(0, |later, kind| {
            later << 1 | u32::from(has_trees && kind.traits.brain.as_str() == "woodcutter")
        });
        let mut survey = Self { faction, own: Squads::new(), enemy: Squads::new(), woodcutters };
        let stride = (1 + units.alive(faction) / UNITS_PER_STRIDE).min(LONGEST_STRIDE);
        let mut last_enemy = None;
        // Slots give the squads an order that lasts from one look to the next.
        for row in units.rows_by_slot(0..units.header.slots) {
            let tag = units.columns.tags[row];
            if survey.is_at_hand(units, row) {
                count_in(&mut survey.own, units, row);
            } else if enemies.contains(tag.faction()) {
                let squad = Some((tag.kind(), army_of(units, row)));
                // The first of each squad is always looked for, or a lone king could go unnoticed.
                let is_first = core::mem::replace(&mut last_enemy, squad) != squad;
                let stands_for = match vision {
                    Some(_) if !is_first && tag.slot().is_multiple_of(stride) => stride,
                    Some(_) if !is_first => 0,
                    _ => 1,
                };
                if stands_for > 0 && vision.as_mut().is_none_or(|vision| vision.see_unit(row)) {
                    (0..stands_for).for_each(|_| count_in(&mut survey.enemy, units, row));
                }
            }
        }
        for squad in survey.own.iter_mut().chain(&mut survey.enemy) {
            let mean = |sum: usize| (squad.sums[sum] / i64::from(squad.count)) as i32;
            let step = Vector::new(mean(2), mean(3));
            squad.centre = Vector::new(mean(0), mean(1));
            squad.step = step;
        }
        survey
    }

    /// Whether a unit is in the commander's own squad at `index`.
    pub(super) fn is_member(&self, units: &Units<'_>, index: usize, row: usize) -> bool {
        self.is_at_hand(units, row) && squad_of(&self.own, units, row) == index
    }

    /// Whether a unit is the commander's to move. One that is steered or set on a target has a task
    /// from someone else, and a woodcutter on guard is at work.
    fn is_at_hand(&self, units: &Units<'_>, row: usize) -> bool {
        let tag = units.columns.tags[row];
        tag.faction() == self.faction
            && units.traits(row).speed > 0
            && match order_of(units, row) {
                Order::Steered | Order::Hunt => false,
                Order::Guard => self.woodcutters >> tag.kind() & 1 == 0,
                _ => true,
            }
    }
}

pub(super) fn order_of(units: &Units<'_>, row: usize) -> Order {
    units.columns.entries[units.columns.tags[row].slot() as usize].order()
}

fn army_of(units: &Units<'_>, row: usize) -> Option<ArmyId> {
    units.columns.homes[units.columns.tags[row].slot() as usize].army()
}

/// The index of a unit's squad, which is the length of the list if it needs a new one. Once the
/// list is full, a unit joins the first squad of its kind, or else the last of all.
fn squad_of(squads: &Squads, units: &Units<'_>, row: usize) -> usize {
    let kind = units.columns.tags[row].kind();
    let army = army_of(units, row);
    match squads.iter().rposition(|squad| squad.kind == kind && squad.army == army) {
        Some(index) => index,
        None if !squads.is_full() => squads.len(),
        None => squads.iter().position(|squad| squad.kind == kind).unwrap_or(squads.len() - 1),
    }
}

fn count_in(squads: &mut Squads, units: &Units<'_>, row: usize) {
    let index = squad_of(squads, units, row);
    let at = units.position(row);
    let traits = units.traits(row);
    squads.extend((index == squads.len()).then(|| Squad {
        kind: units.columns.tags[row].kind(),
        army: army_of(units, row),
        leader: row,
        count: 0,
        order: Some(order_of(units, row)),
        speed: traits.speed,
        reach: traits.reach,
        is_rear: traits.shoots()
            || traits.reach > tuning::LONGEST_MELEE_REACH
            || !units.is_armed(row),
        centre: at,
        step: Vector::ZERO,
        least: at,
        most: at,
        sums: [0; 4],
    }));
    let squad = &mut squads[index];
    let step = units.columns.steps[row].vector(units.prepared_kind(row).step_shift);
    squad.count += 1;
    squad.order = squad.order.filter(|&order| order == order_of(units, row));
    squad.least = Vector::new(squad.least.x.min(at.x), squad.least.y.min(at.y));
    squad.most = Vector::new(squad.most.x.max(at.x), squad.most.y.max(at.y));
    for (sum, part) in squad.sums.iter_mut().zip([at.x, at.y, step.x, step.y]) {
        *sum += i64::from(part);
    }
}

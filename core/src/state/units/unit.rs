//! One unit, as a value.

use super::access::Units;
use super::doing::Doing;
use crate::base::math::{Amount, Angle, Fixed, Point};
use crate::model::commands::Order;
use crate::model::ids::{ArmyId, FactionId, KindId, UnitId};

/// What befell a unit in the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undergoing {
    /// The health that it lost.
    pub damage: u16,
    /// Whether poison is at work in it.
    pub is_poisoned: bool,
    /// Whether its morale has broken, so that it flees and heeds no order.
    pub is_routing: bool,
}

/// A copy of what can be seen of one living unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unit {
    /// Its id.
    pub id: UnitId,
    /// Its faction.
    pub faction: FactionId,
    /// Its kind.
    pub kind: KindId,
    /// Its army, unless it was spawned without one.
    pub army: Option<ArmyId>,
    /// A number that the members of its regiment share, if it is in one. The number changes with each new march.
    pub regiment: Option<u16>,
    /// Its centre now.
    pub position: Point,
    /// Its centre a tick ago. Draw frames between the two.
    pub previous_position: Point,
    /// The radius of its body.
    pub radius: Fixed,
    /// The way it faces, in steps of 1/256 of a turn.
    pub facing: Angle,
    /// The health that it has left, rounded up: at least 1.
    pub hp: u16,
    /// The health that it has left, with any fraction.
    pub health: Amount,
    /// What its shield can still take.
    pub shield: Amount,
    /// What it wants: its order.
    pub wants: Order,
    /// What it is doing.
    pub doing: Doing,
    /// What it is undergoing.
    pub undergoing: Undergoing,
    /// The enemy that it has chosen.
    pub target: Option<UnitId>,
    /// Where it stands guard, or is lining up.
    pub place: Point,
    /// The morale that it has left, if its kind has any.
    pub morale: u16,
    /// The charges that it has the stamina for.
    pub stamina: u16,
    /// The mana that it has.
    pub mana: u16,
}

impl<'a> Units<'a> {
    /// The unit with this id, or `None` if it is dead or gone.
    #[inline]
    pub fn get(&self, id: UnitId) -> Option<Unit> {
        self.row_of(id).map(|row| self.at(row))
    }

    /// Every living unit, in the order of their slots.
    pub fn iter(&self) -> impl Iterator<Item = Unit> + use<'a> {
        let units = *self;
        units.rows_by_slot(0..units.header.slots).map(move |row| units.at(row))
    }

    #[cfg_attr(small_module, optimize(speed), inline(never))]
    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn at(&self, row: usize) -> Unit {
        let columns = &self.columns;
        let tag = columns.tags[row];
        let state = columns.states[row];
        let health = columns.health[row];
        let position = self.position(row);
        let prepared = self.prepared_kind(row);
        let home = columns.homes[tag.slot() as usize];
        let condition = self.condition(row);
        let traits = &prepared.traits;
        Unit {
            id: self.id_at(row),
            faction: tag.faction(),
            kind: tag.badge().kind,
            army: home.army(),
            regiment: self.is_in_ranks(row).then(|| self.course(row).formation as u16),
            position: position.point(),
            previous_position: (position - columns.steps[row].vector(prepared.step_shift)).point(),
            radius: Fixed::from_bits(traits.radius),
            facing: Angle::from_facing(state.facing),
            hp: health.hp,
            health: self.health(row),
            shield: self.shield(row),
            wants: columns.entries[tag.slot() as usize].order(),
            doing: state.doing(),
            undergoing: Undergoing {
                damage: health.hurt,
                is_poisoned: condition.is_some_and(|condition| condition.poison.ticks_left > 0),
                is_routing: condition.is_some_and(|condition| condition.is_routing != 0),
            },
            target: self.target_of(row).map(|target| self.id_at(target)),
            place: home.place().point(),
            morale: condition.map_or(0, |condition| condition.morale(self.full_morale(row))),
            stamina: condition
                .map_or(0, |condition| traits.stamina_reserve().left(condition.stamina_debt)),
            mana: condition.map_or(0, |condition| traits.mana_reserve().left(condition.mana_debt)),
        }
    }
}

impl core::fmt::Debug for Units<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

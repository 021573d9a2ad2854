//! The packed words that make up a unit. Each byte here is paid for once per unit.

use bytemuck::{Pod, Zeroable};

use super::doing::Doing;
use crate::base::math::Vector;
use crate::base::spatial::pyramid::CLASS_SHIFT;
use crate::model::commands::Order;
use crate::model::events::Badge;
use crate::model::ids::{ArmyId, FactionId, FactionSet, KindId, ObstacleId, UnitId};
use crate::model::limits::HAS_COMBAT;

/// This stands in place of a row where there is no unit.
pub(crate) const NOBODY: u32 = u32::MAX;
/// Rows and slots both fit in this many bits.
pub(crate) const INDEX_BITS: u32 = 22;
pub(crate) const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;

/// All that a neighbour needs to know of a unit, besides where it is.
///
/// From the low end, its bits are slot (22 bits), kind (5), slipping (1), faction (3) and buried (1). The top
/// four bits are its class in the pyramid.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Tag(pub u32);

impl Tag {
    pub(super) const SLIPPING: u32 = 1 << 27;
    pub(super) const BURIED: u32 = 1 << 31;

    pub(crate) fn new(slot: u32, kind: KindId, faction: FactionId) -> Self {
        Self(slot | u32::from(kind.0) << INDEX_BITS | u32::from(faction.0) << CLASS_SHIFT)
    }

    #[inline(always)]
    pub(crate) fn slot(self) -> u32 {
        self.0 & INDEX_MASK
    }

    /// `generations` is from [`UnitHeader::generations_of_the_living`](super::UnitHeader::generations_of_the_living).
    #[inline(always)]
    pub(crate) fn id(self, generations: &[u32]) -> UnitId {
        UnitId {
            slot: self.slot(),
            generation: generations.get(self.slot() as usize).copied().unwrap_or(0),
        }
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> usize {
        ((self.0 >> INDEX_BITS) & 31) as usize
    }

    #[inline(always)]
    pub(crate) fn faction(self) -> FactionId {
        FactionId((self.0 >> CLASS_SHIFT) as u8 & 7)
    }

    #[inline(always)]
    pub(crate) fn badge(self) -> Badge {
        Badge { faction: self.faction(), kind: KindId(self.kind() as u8) }
    }

    #[inline(always)]
    pub(crate) fn class(self) -> u32 {
        self.0 >> CLASS_SHIFT
    }

    /// On its way to its place, a unit and its friends pass through each other.
    #[inline(always)]
    pub(crate) fn is_slipping(self) -> bool {
        self.0 & Self::SLIPPING != 0
    }

    #[inline(always)]
    pub(crate) fn set_slipping(&mut self, slipping: bool) {
        self.0 = self.0 & !Self::SLIPPING | if slipping { Self::SLIPPING } else { 0 };
    }

    /// Its faction and whether it is slipping, as a number under 16.
    #[inline(always)]
    pub(crate) fn collision_group(self) -> u32 {
        (self.0 >> 27) & 15
    }

    /// A bit for each collision group that it cannot pass through. Those are any enemy's, and a
    /// friend's unless one of the two is slipping or this one is buried.
    pub(crate) fn collision_mask(self, enemies: FactionSet) -> u16 {
        let hostile = enemies.iter().fold(0, |groups, enemy| groups | 3 << (2 * enemy.0));
        hostile | if self.is_slipping() || self.is_buried() { 0 } else { 0x5555 }
    }

    /// Its collision group and whether it is buried, as a number under 32.
    #[inline(always)]
    pub(crate) fn mask_index(self) -> usize {
        (self.0 >> 27) as usize
    }

    pub(crate) fn of_mask_index(mask_index: usize) -> Self {
        Self((mask_index as u32) << 27)
    }

    /// Whether the two are of one kind, and neither is slipping or buried.
    #[inline(always)]
    pub(crate) fn is_plainly_like(self, other: Self) -> bool {
        (self.0 ^ other.0) & 31 << INDEX_BITS | (self.0 | other.0) & (Self::SLIPPING | Self::BURIED)
            == 0
    }

    /// Whether its cell is too full for it to count. See
    /// [`UnitGrid::SOLID_PER_CELL`](super::UnitGrid::SOLID_PER_CELL).
    #[inline(always)]
    pub(crate) fn is_buried(self) -> bool {
        self.0 & Self::BURIED != 0
    }

    #[inline(always)]
    pub(crate) fn set_buried(&mut self, buried: bool) {
        self.0 = self.0 & !Self::BURIED | if buried { Self::BURIED } else { 0 };
    }
}

/// The last tick's movement, in 16 bits an axis and units of two to the power of the kind's `step_shift`.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Step(i32);

impl Step {
    pub(crate) const NONE: Self = Self(0);

    /// Rounds towards zero, so a step that stays on the map still does.
    #[inline(always)]
    pub(crate) fn new(step: Vector, shift: u32) -> Self {
        let narrow = |part: i32| (part + ((part >> 31) & ((1 << shift) - 1))) >> shift;
        Self(narrow(step.y) << 16 | narrow(step.x) & 0xFFFF)
    }

    #[inline(always)]
    pub(crate) fn vector(self, shift: u32) -> Vector {
        Vector::new(i32::from(self.0 as i16) << shift, (self.0 >> 16) << shift)
    }
}

/// What a unit's last thought told it to do: an intent without its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Stand = 0,
    Strike = 1,
    Attack = 2,
    Retreat = 3,
    WalkTo = 4,
    Return = 5,
    /// Its argument is an angle.
    Steer = 6,
    /// Its argument is a tree's slot, or else [a piece of wall](wall_in_aim).
    Chop = 7,
}

impl Aim {
    #[inline(always)]
    pub(crate) fn from_code(code: u8) -> Self {
        match code {
            1 => Self::Strike,
            2 => Self::Attack,
            3 => Self::Retreat,
            4 => Self::WalkTo,
            5 => Self::Return,
            6 => Self::Steer,
            7 => Self::Chop,
            _ => Self::Stand,
        }
    }
}

/// This bit tells a piece of wall from a tree, in the argument of [`Aim::Chop`].
const WALL: u32 = 1 << 29;

/// The argument of [`Aim::Chop`] for a piece of wall.
pub(crate) fn aim_at_wall(piece: ObstacleId) -> u32 {
    WALL | u32::from(piece.0)
}

/// The piece of wall that such an argument names, if it names one.
#[inline(always)]
pub(crate) fn wall_in_aim(argument: u32) -> Option<ObstacleId> {
    (HAS_COMBAT && argument >> 16 == WALL >> 16).then_some(ObstacleId(argument as u16))
}

/// What a unit changes about itself as it acts.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(4))]
pub(crate) struct UnitState {
    /// Ticks until it may strike again. It stops at zero, so a resting unit does not change.
    pub cooldown: u16,
    /// The way that it faces, in 256ths of a turn.
    pub facing: u8,
    /// From the low end, these are aim (3 bits), doing (3), blocked (1) and left-handed (1).
    pub flags: u8,
}

impl UnitState {
    pub(super) const ASLEEP: u8 = 5 << 3;
    pub(super) const BLOCKED: u8 = 1 << 6;
    pub(super) const LEFT_HANDED: u8 = 1 << 7;

    #[inline(always)]
    pub(crate) fn aim(self) -> Aim {
        Aim::from_code(self.flags & 7)
    }

    /// Whether the aim is `Strike`, `Attack` or `Retreat`.
    #[inline(always)]
    pub(crate) fn aims_at_unit(self) -> bool {
        (self.flags & 7).wrapping_sub(Aim::Strike as u8) < 3
    }

    /// Whether the aim is `Stand` or `Return`. These need no argument, so an attacker's row can
    /// wait there for the unit's next thought.
    #[inline(always)]
    pub(crate) fn heeds_attackers(self) -> bool {
        matches!(self.aim(), Aim::Stand | Aim::Return)
    }

    #[inline(always)]
    pub(crate) fn set_aim(&mut self, aim: Aim) {
        self.flags = self.flags & !7 | aim as u8;
    }

    #[inline(always)]
    pub(crate) fn doing(self) -> Doing {
        let code = (self.flags >> 3) & 7;
        if self.is_asleep() { Doing::from_code(code & 2) } else { Doing::from_code(code) }
    }

    /// A unit is *asleep* if it did not move in the last tick and nothing pressed on it. Only a
    /// unit that is awake can push it now.
    ///
    /// This takes two spare codes of `doing`. It only saves work, so no hash or save has it.
    #[inline(always)]
    pub(crate) fn is_asleep(self) -> bool {
        self.flags & Self::ASLEEP == Self::ASLEEP
    }

    /// The unit must be standing or striking.
    #[inline(always)]
    pub(crate) fn fall_asleep(&mut self) {
        self.flags |= Self::ASLEEP;
    }

    /// Whether it is asleep, has no aim and is ready to strike. A tick does not change such a unit.
    #[inline(always)]
    pub(crate) fn is_idle(self) -> bool {
        self.cooldown == 0 && self.flags & !Self::LEFT_HANDED == Self::ASLEEP
    }

    #[inline(always)]
    pub(crate) fn wake(&mut self) {
        self.set_doing(self.doing());
    }

    #[inline(always)]
    pub(crate) fn set_doing(&mut self, doing: Doing) {
        self.flags = self.flags & !(7 << 3) | (doing as u8) << 3;
    }

    /// Whether it found the way ahead blocked in the last tick.
    #[inline(always)]
    pub(crate) fn is_blocked(self) -> bool {
        self.flags & Self::BLOCKED != 0
    }

    #[inline(always)]
    pub(crate) fn set_blocked(&mut self, blocked: bool) {
        self.flags = self.flags & !Self::BLOCKED | if blocked { Self::BLOCKED } else { 0 };
    }

    /// Whether it steps to the left of what blocks it.
    #[inline(always)]
    pub(crate) fn is_left_handed(self) -> bool {
        self.flags & Self::LEFT_HANDED != 0
    }

    #[inline(always)]
    pub(crate) fn set_left_handed(&mut self, left: bool) {
        self.flags = self.flags & !Self::LEFT_HANDED | if left { Self::LEFT_HANDED } else { 0 };
    }
}

/// What others change about a unit. A row with no health left is dead, and goes at the next sort.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(4))]
pub(crate) struct Health {
    pub hp: u16,
    /// The health that it lost in the last tick.
    pub hurt: u16,
}

/// What leads from a slot to its row. It also holds the unit's order.
///
/// From the low end, its bits are row (22 bits), order (8), arrived (1) and taken (1). One bit
/// among the order's, which no code uses, says whether the unit has given up a chase.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct SlotEntry(u32);

impl SlotEntry {
    pub(crate) const VACANT: Self = Self(0);
    const GAVE_UP: u32 = 1 << 28;
    const ARRIVED: u32 = 1 << 30;
    const TAKEN: u32 = 1 << 31;

    /// The entry of a unit that is at its home. Its row has yet to be set.
    pub(crate) fn new(order: Order) -> Self {
        Self(Self::TAKEN | Self::ARRIVED | u32::from(order.code()) << INDEX_BITS)
    }

    #[inline(always)]
    pub(crate) fn row(self) -> Option<usize> {
        (self.0 & Self::TAKEN != 0).then_some(self.taken_row())
    }

    /// The row of a slot that is known to be taken.
    #[inline(always)]
    pub(crate) fn taken_row(self) -> usize {
        (self.0 & INDEX_MASK) as usize
    }

    #[inline(always)]
    pub(crate) fn set_row(&mut self, row: usize) {
        self.0 = self.0 & !INDEX_MASK | row as u32;
    }

    #[inline(always)]
    pub(crate) fn order(self) -> Order {
        Order::from_code(((self.0 & !Self::GAVE_UP) >> INDEX_BITS) as u8)
    }

    #[inline(always)]
    pub(crate) fn set_order(&mut self, order: Order) {
        self.0 = self.0 & !(0xFF << INDEX_BITS) | u32::from(order.code()) << INDEX_BITS;
    }

    /// Whether it has given up a chase at its leash. A new order clears this.
    #[inline(always)]
    pub(crate) fn has_given_up(self) -> bool {
        self.0 & Self::GAVE_UP != 0
    }

    #[inline(always)]
    pub(crate) fn set_given_up(&mut self, has_given_up: bool) {
        self.0 = self.0 & !Self::GAVE_UP | if has_given_up { Self::GAVE_UP } else { 0 };
    }

    /// Whether it reached its place, and has not walked off since. It may have been pushed off.
    #[inline(always)]
    pub(crate) fn has_arrived(self) -> bool {
        self.0 & Self::ARRIVED != 0
    }

    #[inline(always)]
    pub(crate) fn set_arrived(&mut self, arrived: bool) {
        self.0 = self.0 & !Self::ARRIVED | if arrived { Self::ARRIVED } else { 0 };
    }
}

/// Where a unit belongs: its place, to 1/256 of a map unit in 24 bits an axis, and its army.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Home(pub u64);

impl Home {
    const DROPPED_BITS: u32 = 4;
    const AXIS_MASK: i32 = (1 << 24) - 1;
    /// This stands in place of an army for a unit that has none.
    pub(crate) const NO_ARMY: u16 = u16::MAX;

    /// `place` must be on the map.
    pub(crate) fn new(place: Vector, army: Option<ArmyId>) -> Self {
        let axis = |raw: i32| (raw >> Self::DROPPED_BITS).min(Self::AXIS_MASK) as u64;
        Self(
            u64::from(army.map_or(Self::NO_ARMY, |army| army.0)) << 48
                | axis(place.y) << 24
                | axis(place.x),
        )
    }

    #[inline(always)]
    pub(crate) fn place(self) -> Vector {
        let axis = |bits: u64| (bits as i32 & Self::AXIS_MASK) << Self::DROPPED_BITS;
        Vector::new(axis(self.0), axis(self.0 >> 24))
    }

    #[inline(always)]
    pub(crate) fn army(self) -> Option<ArmyId> {
        Some(ArmyId((self.0 >> 48) as u16)).filter(|army| army.0 != Self::NO_ARMY)
    }
}

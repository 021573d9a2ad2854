//! What a command does.
//!
//! No `match` on an action has a wildcard arm, so the compiler lists all that a new one needs.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::army::Army;
use super::block::Block;
use super::march::March;
use super::order::Order;
use super::roster::Roster;
use super::selection::Selection;
use crate::base::codec::codec_of_variants;
use crate::base::math::{Angle, Period, Point};
use crate::model::forests::Sapling;
use crate::model::ids::{FactionId, KindId, ObstacleId, UnitId};
use crate::model::kinds::Modifier;
use crate::model::limits::{HAS_COMBAT, HAS_COMMANDER, HAS_GAME, HAS_TACTICS};
use crate::model::obstacles::Obstacle;

/// What a command does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Gives an order, which each unit heeds at its next thought. A whole regiment keeps its ranks, unless the order needs a place.
    Order(Selection, Order),
    /// Hands out the places of a block, in the order of the units' slots, with [`Order::LineUp`].
    LineUp(Selection, Block),
    /// Brings new units onto the map: all of them, or none if there is no room. Players may not issue this command.
    Spawn(Army),
    /// Takes units off the map, leaving no corpse and counting no death. Players may not issue this command.
    Remove(Selection),
    /// Takes units in hand, with [`Order::Steered`]: at once, they walk this way, or with `None` they
    /// stand. They do nothing of their own until they get another order.
    Steer(Selection, Option<Angle>),
    /// Fires each of these units that shoots, and is ready to, in this direction.
    Fire(Selection, Angle),
    /// Sets units on one enemy, with [`Order::Hunt`]. Those that are not its enemies, or cannot hurt it, ignore it.
    Attack(Selection, UnitId),
    /// Adds this very tree, if the forest has room. Players may not issue this command.
    Plant(Sapling),
    /// Fells the nearest standing tree whose centre is within a tree's radius of a point. Players may not issue this command.
    Fell(Point),
    /// Makes the nearest stump within a tree's radius of a point stand again. Players may not issue this command.
    Revive(Point),
    /// Pauses the forest's growth, or with `false` resumes it. Players may not issue this command.
    PauseGrowth(bool),
    /// Changes the time from one growth to the next. Players may not issue this command.
    SetGrowPeriod(Period),
    /// Makes units a formation, and sends it somewhere. It needs [`Capacity::formations`](crate::Capacity::formations).
    March(Selection, March),
    /// Puts an obstacle up, in place of any that has this id. A wall moves the units under it aside, and fells the trees. Players may not issue this command.
    Build(ObstacleId, Obstacle),
    /// Takes an obstacle down. Players may not issue this command.
    Demolish(ObstacleId),
    /// Opens a gate, or with `false` closes it. A player may, if it is the gate's [keeper](Obstacle::with_keeper).
    SetOpen(ObstacleId, bool),
    /// Takes this much health from each unit, whatever its defence. One that dies has no killer, and frightens nobody. Players may not issue this command.
    Damage(Selection, u16),
    /// Gives each unit this much health, up to its kind's. Players may not issue this command.
    Heal(Selection, u16),
    /// Moves units at once, as they stand, so that their centre is at a point; as far as the map and the walls allow. Those on
    /// guard then guard there. Players may not issue this command.
    Teleport(Selection, Point),
    /// Makes units another kind, with the same share of their health: all of them, or none if there is no room for so many
    /// [big ones](crate::Capacity::big_units). Their morale, stamina and mana are full, and a new brain's memory is zeros. Players may not issue this command.
    SetKind(Selection, KindId),
    /// Hands units to another faction. They leave their army, and unless they wait, hold, charge or are steered, they guard
    /// where they stand. Players may not issue this command.
    SetFaction(Selection, FactionId),
    /// Tells the game's rules something, such as that a player wants to buy a unit, through [`Event::Signalled`](crate::Event::Signalled).
    /// The numbers mean what the game says.
    Signal([u32; 4]),
    /// Changes the stats of these units for so many ticks, or with `None` for good. It needs version 2 of the rules and
    /// [room for modifiers](crate::Capacity::with_modifiers). Players may not issue this command.
    ///
    /// A timed change that a unit has already, of the same stat by the same amount, is renewed. A unit has room for
    /// [a few](crate::limits::TIMED_CHANGES), and if any of these has too little, none is changed.
    Modify(Selection, Modifier, Option<u16>),
    /// Does the same for a faction's kind: for the units that it has now, and for those that it gets later.
    Upgrade(FactionId, KindId, Modifier, Option<u16>),
    /// Gives an order to wait, hold, guard or charge, and says whether to keep ranks. With `true`, those who are not
    /// a whole regiment already become one, which needs [`Capacity::formations`](crate::Capacity::formations). It needs version 2 of the rules.
    OrderRanks(Selection, Order, bool),
    /// Sets units on a piece of wall or a gate, with [`Order::Hunt`]. Those that cannot break it ignore it.
    Breach(Selection, ObstacleId),
    /// Names some units of a [`Group`](crate::Group), for the action that follows. It does nothing itself.
    Enlist(Roster),
    /// Has the built-in commander give a faction's orders, or with `false` stop. It needs version 2 of the rules, and
    /// [`limits::SQUADS`](crate::limits::SQUADS) [formations](crate::Capacity::formations) to spare. Players may not issue this command.
    SetCommander(FactionId, bool),
}

codec_of_variants!(Action {
    0 => Order(units, order),
    1 => LineUp(units, block),
    2 => Spawn(army),
    3 => Remove(units),
    4 => Steer(units, heading),
    5 => Fire(units, direction),
    6 => Plant(sapling),
    7 => Fell(place),
    8 => Revive(place),
    9 => PauseGrowth(paused),
    10 => SetGrowPeriod(period),
    11 => Attack(units, enemy),
    12 if HAS_TACTICS => March(units, march),
    13 if HAS_TACTICS => Build(id, obstacle),
    14 if HAS_TACTICS => Demolish(id),
    15 if HAS_TACTICS => SetOpen(id, open),
    16 if HAS_GAME => Damage(units, health),
    17 if HAS_GAME => Heal(units, health),
    18 if HAS_GAME => Teleport(units, place),
    19 if HAS_GAME => SetKind(units, kind),
    20 if HAS_GAME => SetFaction(units, faction),
    21 if HAS_GAME => Signal(numbers),
    22 if HAS_COMBAT => Modify(units, modifier, ticks),
    23 if HAS_COMBAT => Upgrade(faction, kind, modifier, ticks),
    24 if HAS_COMBAT => OrderRanks(units, order, keeps_ranks),
    25 if HAS_COMBAT => Breach(units, piece),
    26 if HAS_TACTICS => Enlist(roster),
    27 if HAS_COMMANDER => SetCommander(faction, is_on),
});

/// The units that an action names.
struct Subjects {
    selection: Option<Selection>,
    target: Option<UnitId>,
}

impl Action {
    /// The units that it is for, if it is for any.
    pub const fn selection(&self) -> Option<Selection> {
        self.subjects().selection
    }

    /// The unit that it sets those against, if there is one. Under fog, check that the issuer sees it.
    pub const fn target(&self) -> Option<UnitId> {
        self.subjects().target
    }

    const fn subjects(&self) -> Subjects {
        match *self {
            Self::Attack(units, enemy) => Subjects { selection: Some(units), target: Some(enemy) },
            Self::Order(units, _)
            | Self::OrderRanks(units, ..)
            | Self::Breach(units, _)
            | Self::LineUp(units, _)
            | Self::Remove(units)
            | Self::Steer(units, _)
            | Self::Fire(units, _)
            | Self::March(units, _)
            | Self::Damage(units, _)
            | Self::Heal(units, _)
            | Self::Teleport(units, _)
            | Self::Modify(units, ..)
            | Self::SetKind(units, _)
            | Self::SetFaction(units, _) => Subjects { selection: Some(units), target: None },
            Self::Spawn(_)
            | Self::Plant(_)
            | Self::Fell(_)
            | Self::Revive(_)
            | Self::PauseGrowth(_)
            | Self::SetGrowPeriod(_)
            | Self::Build(..)
            | Self::Demolish(_)
            | Self::SetOpen(..)
            | Self::Upgrade(..)
            | Self::Enlist(_)
            | Self::SetCommander(..)
            | Self::Signal(_) => Subjects { selection: None, target: None },
        }
    }
}

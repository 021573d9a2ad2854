//! Events: what happened in the last tick.

use super::commands::Issuer;
use super::ids::{FactionId, KindId, ObstacleId, UnitId};
use super::limits::HAS_COMBAT;
use super::refusal::Refusal;
use crate::base::codec::{codec_as, codec_of_variants};
use crate::base::math::{Amount, Point};

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A command brought a unit onto the map.
    #[non_exhaustive]
    Spawned {
        /// The newcomer.
        unit: UnitId,
    },
    /// A command took a unit off the map, or walls left it no ground.
    #[non_exhaustive]
    Removed {
        /// The id that it had.
        unit: UnitId,
        /// Its faction and kind.
        badge: Badge,
    },
    /// A blow, a shot, a blast, poison or a command did harm.
    #[non_exhaustive]
    Hit {
        /// Who suffered it.
        unit: UnitId,
        /// Who struck it, unless it was a command. That unit may have died since.
        by: Option<UnitId>,
        /// How far the unit's [`hp`](crate::Unit::hp) fell, which is never more than it had left.
        damage: u16,
        /// Exactly what it took from the unit's shield and health together.
        amount: Amount,
        /// What did the harm.
        cause: Cause,
    },
    /// A unit blocked a hit.
    #[non_exhaustive]
    Blocked {
        /// Who blocked it.
        unit: UnitId,
        /// Who struck it. That unit may have died since.
        by: UnitId,
    },
    /// A unit lost the last of its health.
    #[non_exhaustive]
    Died {
        /// The id that it had.
        unit: UnitId,
        /// Who struck the last blow. That unit may have died too.
        killer: Option<UnitId>,
        /// Its faction and kind.
        badge: Badge,
        /// Where it fell.
        at: Point,
    },
    /// A unit fired a shot.
    #[non_exhaustive]
    Fired {
        /// The shooter.
        unit: UnitId,
    },
    /// A tree fell.
    #[non_exhaustive]
    TreeFelled {
        /// Where it stood.
        at: Point,
        /// Whose blow or blast felled it, unless a command did.
        by: Option<UnitId>,
    },
    /// A piece of wall or a gate lost the last of its health.
    #[non_exhaustive]
    WallFell {
        /// Its id, under which its rubble stays.
        obstacle: ObstacleId,
        /// Its middle.
        at: Point,
    },
    /// A unit used a skill.
    #[non_exhaustive]
    Cast {
        /// The user.
        unit: UnitId,
        /// Which of its kind's skills.
        skill: u8,
        /// The unit that it was used on, unless that was a stump.
        target: Option<UnitId>,
    },
    /// A unit's morale broke, and it is fleeing.
    #[non_exhaustive]
    Routed {
        /// The unit.
        unit: UnitId,
    },
    /// A unit that had routed takes orders again.
    #[non_exhaustive]
    Rallied {
        /// The unit.
        unit: UnitId,
    },
    /// A unit that was routing reached the map's edge, and left the battle.
    #[non_exhaustive]
    Fled {
        /// The id that it had.
        unit: UnitId,
        /// Its faction and kind.
        badge: Badge,
    },
    /// Someone gave an [`Action::Signal`](crate::Action::Signal).
    #[non_exhaustive]
    Signalled {
        /// Who gave it.
        issuer: Issuer,
        /// Its numbers.
        numbers: [u32; 4],
    },
    /// A command that was accepted when submitted could not be carried out when its tick came.
    #[non_exhaustive]
    Refused {
        /// Who gave the command.
        issuer: Issuer,
        /// Its sequence number.
        sequence: u32,
        /// What stood in the way.
        reason: Refusal,
    },
    /// The game given to this tick lacks a kind's brain, so units of that kind stood still.
    #[non_exhaustive]
    BrainMissing {
        /// The kind.
        kind: KindId,
    },
}

codec_of_variants!(Event {
    0 => Spawned { unit },
    1 => Removed { unit, badge },
    2 => Hit { unit, by, damage, amount, cause },
    3 => Died { unit, killer, badge, at },
    4 => Refused { issuer, sequence, reason },
    5 => BrainMissing { kind },
    6 => Fired { unit },
    7 => TreeFelled { at, by },
    8 => Cast { unit, skill, target },
    9 => Routed { unit },
    10 => Rallied { unit },
    11 => Signalled { issuer, numbers },
    12 => Fled { unit, badge },
    13 if HAS_COMBAT => Blocked { unit, by },
    14 if HAS_COMBAT => WallFell { obstacle, at },
});

/// What did the harm of an [`Event::Hit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// A blow by hand.
    Melee,
    /// A blow that ended a charge, and gained by it.
    Charge,
    /// A shot that met the unit.
    Shot,
    /// The blast of a shot that did not meet it.
    Blast,
    /// Poison.
    Poison,
    /// A command.
    Command,
    /// Modifiers that took its regeneration under zero.
    Drain,
}

impl Cause {
    const ALL: [Self; 7] = [
        Self::Melee,
        Self::Charge,
        Self::Shot,
        Self::Blast,
        Self::Poison,
        Self::Command,
        Self::Drain,
    ];

    /// One lower-case word for it.
    pub const fn name(self) -> &'static str {
        ["melee", "charge", "shot", "blast", "poison", "command", "drain"][self as usize]
    }
}

codec_as!(Cause as u32, |cause| cause as u32, |code| Cause::ALL.get(code as usize).copied());

/// Whose a unit is, and what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Badge {
    /// Its faction.
    pub faction: FactionId,
    /// Its kind.
    pub kind: KindId,
}

codec_as!(Badge as u16, |badge| u16::from_le_bytes([badge.faction.0, badge.kind.0]), |code| {
    let [faction, kind] = code.to_le_bytes();
    Some(Badge { faction: FactionId(faction), kind: KindId(kind) })
});

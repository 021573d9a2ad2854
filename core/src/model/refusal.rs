//! Why a command, or an army in a set-up, is turned down.

use core::fmt;

use crate::base::codec::codec_of_variants;

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Its tick has already been run.
    TooLate,
    /// As many commands are waiting as the capacity allows.
    QueueFull,
    /// Its issuer has no right to do that, or to command those units.
    Forbidden,
    /// It names a faction that the battle lacks.
    NoSuchFaction,
    /// It names a kind that the battle lacks.
    NoSuchKind,
    /// It names an army that the battle lacks, or one of another faction.
    NoSuchArmy,
    /// The unit that it names is dead or gone.
    NoSuchUnit,
    /// It would put a unit's centre off the map.
    OffMap,
    /// A value in it is outside its [limits](crate::limits).
    OutOfRange,
    /// The capacity has no room for what it would add.
    NoRoom,
    /// There is no such tree, or stump, at the place that it names.
    NoSuchTree,
    /// There is no such obstacle, or it is not a gate.
    NoSuchObstacle,
    /// It would put a tree in a wall.
    InWall,
    /// It needs a cargo feature that this build leaves out.
    LeftOut,
    /// It needs a later version of the rules than the battle has.
    NeedsLaterRules,
    /// The commands that enlist its [group](crate::Group) did not all come just before it.
    NoSuchGroup,
}

codec_of_variants!(Refusal {
    0 => TooLate,
    1 => QueueFull,
    2 => Forbidden,
    3 => NoSuchFaction,
    4 => NoSuchKind,
    5 => NoSuchArmy,
    6 => NoSuchUnit,
    7 => OffMap,
    8 => OutOfRange,
    9 => NoRoom,
    10 => NoSuchTree,
    11 => NoSuchObstacle,
    12 => InWall,
    13 => LeftOut,
    14 => NeedsLaterRules,
    15 => NoSuchGroup,
});

impl Refusal {
    /// `Ok` if `is_valid`, and otherwise this refusal.
    pub(crate) fn unless(self, is_valid: bool) -> Result<(), Self> {
        if is_valid { Ok(()) } else { Err(self) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLate => "its tick has passed",
            Self::QueueFull => "the queue of commands is full",
            Self::Forbidden => "its issuer may not do that",
            Self::NoSuchFaction => "there is no such faction",
            Self::NoSuchKind => "there is no such kind",
            Self::NoSuchArmy => "the faction has no such army",
            Self::NoSuchUnit => "that unit is dead or gone",
            Self::NoSuchTree => "there is no such tree there",
            Self::NoSuchObstacle => "there is no such wall or gate",
            Self::NoSuchGroup => "its group did not arrive whole",
            Self::InWall => "that place is in a wall",
            Self::LeftOut => "this build leaves that out",
            Self::NeedsLaterRules => "it needs later rules",
            Self::OffMap => "a place is off the map",
            Self::OutOfRange => "a value is out of range",
            Self::NoRoom => "the capacity has no room for it",
        })
    }
}

impl core::error::Error for Refusal {}

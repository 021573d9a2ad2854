//! The units that a command is for.

use crate::base::codec::codec_of_variants;
use crate::base::math::Rect;
use crate::model::ids::{ArmyId, FactionId, UnitId};
use crate::model::limits::HAS_TACTICS;

/// The units that a command is for, as they are when it applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// One unit.
    Unit(UnitId),
    /// The living units of an army.
    Army(ArmyId),
    /// All the units of a faction.
    Faction(FactionId),
    /// The units of a faction whose centres lie in a rectangle.
    Within(FactionId, Rect),
    /// The living units of a [`Group`](crate::Group). The number says how many `Enlist` commands came just
    /// before this one. A player's command leaves out the units of other factions.
    Group(u32),
}

codec_of_variants!(Selection {
    0 => Unit(unit),
    1 => Army(army),
    2 => Faction(faction),
    3 => Within(faction, area),
    4 if HAS_TACTICS => Group(rosters),
});

impl From<UnitId> for Selection {
    fn from(unit: UnitId) -> Self {
        Self::Unit(unit)
    }
}

impl From<ArmyId> for Selection {
    fn from(army: ArmyId) -> Self {
        Self::Army(army)
    }
}

impl From<FactionId> for Selection {
    fn from(faction: FactionId) -> Self {
        Self::Faction(faction)
    }
}

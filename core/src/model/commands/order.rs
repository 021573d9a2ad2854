//! What a unit is told to do.

use crate::base::codec::codec_of_variants;
use crate::model::ids::FactionId;

/// What a unit wants. Its brain turns that into action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Do nothing, even when struck.
    Wait,
    /// Stay, and strike what is in reach.
    Hold,
    /// Fight what is in sight, then return to where it stood when given the order.
    #[default]
    Guard,
    /// Go for the nearest enemy anywhere on the map.
    Charge,
    /// Go for the nearest enemy of this faction, and no other.
    ChargeAt(FactionId),
    /// Walk to its place, slipping through friends, then guard.
    LineUp,
    /// Do only what [`Action::Steer`](crate::Action::Steer) and [`Fire`](crate::Action::Fire) say.
    Steered,
    /// Keep after the target that it has until that is gone, then guard where it stands.
    Hunt,
    /// Walk to its place in a formation, then guard.
    Move,
    /// Walk to its place in a formation, and fight what is in sight on the way.
    Advance,
}

impl Order {
    /// The order's word in scenario files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Hold => "hold",
            Self::Guard => "guard",
            Self::Charge | Self::ChargeAt(_) => "charge",
            Self::LineUp => "line_up",
            Self::Steered => "steered",
            Self::Hunt => "hunt",
            Self::Move => "move",
            Self::Advance => "advance",
        }
    }

    /// Whether it becomes `Guard` once the unit is at its place.
    #[inline]
    pub(crate) const fn ends_at_home(self) -> bool {
        matches!(self, Self::LineUp | Self::Move | Self::Advance)
    }

    /// Whether a regiment can be given it without a march.
    pub(crate) const fn suits_ranks(self) -> bool {
        matches!(self, Self::Wait | Self::Hold | Self::Guard | Self::Charge | Self::ChargeAt(_))
    }

    /// The order as one byte. A faction that it names must exist.
    #[inline]
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Wait => 0,
            Self::Hold => 1,
            Self::Guard => 2,
            Self::Charge => 3,
            Self::LineUp => 4,
            Self::Steered => 5,
            Self::Hunt => 6,
            Self::Move => 7,
            Self::Advance => 8,
            Self::ChargeAt(faction) => 0x80 | faction.0,
        }
    }

    #[inline]
    pub(crate) const fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Wait,
            1 => Self::Hold,
            2 => Self::Guard,
            3 => Self::Charge,
            4 => Self::LineUp,
            5 => Self::Steered,
            6 => Self::Hunt,
            7 => Self::Move,
            8 => Self::Advance,
            _ => Self::ChargeAt(FactionId(code & 0x7F)),
        }
    }
}

codec_of_variants!(Order {
    0 => Wait,
    1 => Hold,
    2 => Guard,
    3 => Charge,
    4 => LineUp,
    5 => ChargeAt(faction),
    6 => Steered,
    7 => Hunt,
    8 => Move,
    9 => Advance,
});

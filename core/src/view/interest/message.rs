//! The messages between a feed and a mirror. The first byte of a message is its type.

use core::fmt;

use super::bits::{Reader, Writer};
use crate::base::codec::{Codec, codec_of_variants, largest};
use crate::base::math::Rect;
use crate::model::ids::FactionSet;
use crate::model::kinds::Kind;
use crate::model::limits;
use crate::model::settings::Settings;

/// The version of the messages. Those whose first byte is 128 or more are free for a transport to
/// use.
pub const VERSION: u32 = 1;

pub(super) const WELCOME: u32 = 1;
pub(super) const UPDATE: u32 = 2;
pub(super) const MINIMAP: u32 = 3;

/// Room for the words of the settings, or of a kind.
pub(super) const RECORD_WORDS: usize = largest(&[Settings::WORDS, Kind::WORDS]);

/// What an observer asks of its [`Feed`](super::Feed).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Start afresh, and send all that is in this region or in the view range. The region is sent
    /// once: with no view range the mirror stays as it is, and with one, what lies beyond that
    /// leaves at the next update.
    Refresh(Rect),
    /// From now on, send whatever enters, changes in or leaves this view range.
    View(Rect),
}

codec_of_variants!(Request {
    1 => Refresh(region),
    2 => View(range),
});

impl Request {
    /// The length of a request as bytes.
    pub const BYTES: usize = 20;

    /// The request as bytes.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        bytemuck::cast(self.to_words::<5>().map(u32::to_le))
    }

    /// The request that gave these bytes, if any did.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::from_words(
            &bytemuck::try_pod_read_unaligned::<[u32; 5]>(bytes).ok()?.map(u32::from_le),
        )
    }
}

/// Why a [`Mirror`](super::Mirror) refused a message. The mirror is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MessageError {
    /// The server speaks this version, which is not [`VERSION`].
    Version(u32),
    /// An earlier message is missing. [`Request::Refresh`] mends that, unless it was the welcome.
    OutOfStep,
    /// The message is truncated or malformed, or it holds more than the mirror has room for.
    Unreadable,
}

impl fmt::Display for MessageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => write!(
                f,
                "the server's messages are of version {version}, and this release reads {VERSION}"
            ),
            Self::OutOfStep => f.write_str("a message is missing"),
            Self::Unreadable => f.write_str("a message cannot be read"),
        }
    }
}

impl core::error::Error for MessageError {}

/// The body is what follows the head of an update.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Body {
    /// The body lists every thing in full.
    #[default]
    Fresh,
    /// The body lists the differences from the last update.
    Delta,
    /// The body is a coarse map.
    Coarse,
    /// The body is empty, and the last coarse map still holds.
    StillCoarse,
}

/// Each update starts with a head. The flag after it says whether a map of the fog comes before the
/// body.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Head {
    pub body: Body,
    /// The serial number counts updates, so that a missing one is noticed.
    pub serial: u8,
    pub tick: u64,
    pub winners: Option<FactionSet>,
    /// Fog hides the numbers of these factions.
    pub hidden: FactionSet,
    pub alive: [u32; limits::FACTIONS],
}

impl Head {
    pub(super) fn write(&self, out: &mut Writer<'_>) {
        out.bits(UPDATE, 8);
        out.bits(self.serial.into(), 8);
        out.bits(self.body as u32, 2);
        out.words(&[
            self.tick as u32,
            (self.tick >> 32) as u32,
            self.winners.map_or(0, |winners| u32::from(winners.0) + 1),
            self.hidden.0.into(),
        ]);
        out.words(&self.alive);
    }

    /// Reads a head whose first byte has already been taken.
    pub(super) fn read(from: &mut Reader<'_>) -> Option<Self> {
        let serial = from.bits(8)? as u8;
        let body =
            [Body::Fresh, Body::Delta, Body::Coarse, Body::StillCoarse][from.bits(2)? as usize];
        let mut progress = [0; 4];
        let mut alive = [0; limits::FACTIONS];
        from.words(&mut progress)?;
        from.words(&mut alive)?;
        let [low, high, winners, hidden] = progress;
        Some(Self {
            body,
            serial,
            tick: u64::from(high) << 32 | u64::from(low),
            winners: winners.checked_sub(1).map(|set| FactionSet(set as u8)),
            hidden: FactionSet(hidden as u8),
            alive,
        })
    }
}

//! The messages that the host adds to the core's: a client's identity, its commands, and the
//! server's clock.

#![cfg_attr(
    not(all(feature = "net", not(target_arch = "wasm32"))),
    allow(dead_code, unused_imports, reason = "the server's half is left out of a page")
)]

mod batch;

pub(super) use batch::{Commands, packed, squeezed};

use leveret_core::interest::{Request, VERSION};
use leveret_core::{FactionId, Issuer, UnitId, limits};

/// A client's message may be at most this long.
pub(super) const MAX_CLIENT_BYTES: usize = 64 << 10;
/// A server's message may be at most this long.
pub(super) const MAX_SERVER_BYTES: usize = 4 << 20;
/// A command that is written in a scenario's words may be at most this long.
pub(super) const MAX_WRITTEN_BYTES: usize = 2048;
/// A view holds at most this many units, shots and other things.
pub(super) const MAX_THINGS: usize = 32_768;

/// A client is dropped with these reasons, which it may act on.
pub(super) const CLOSED: &str = "the server has closed";
pub(super) const UNREADABLE: &str = "a message cannot be read";
pub(super) const NEEDS_TOKEN: &str = "this battle has fog, so it takes a token to watch";

/// What a client may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// The client may only watch. In a battle with fog it sees everything, and so needs a token.
    #[default]
    Spectator,
    /// The client may give orders to the units of this faction.
    Player(FactionId),
    /// The client may give any command, pause the battle and change its speed.
    Host,
}

impl Seat {
    pub(super) fn faction(self) -> Option<FactionId> {
        if let Self::Player(faction) = self { Some(faction) } else { None }
    }

    /// The seat that answers for an issuer's commands.
    pub(super) fn of(issuer: Issuer) -> Self {
        if let Issuer::Player(faction) = issuer { Self::Player(faction) } else { Self::Host }
    }
}

/// How a battle stood at the tick that decided it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// How many ticks were complete.
    pub ticks: u64,
    /// The state's hash, as 16 hexadecimal digits.
    pub hash: String,
    /// The living of each faction. It is empty for a player in fog.
    pub alive: Vec<u32>,
}

impl Verdict {
    fn to_bytes(&self) -> Vec<u8> {
        let hash = u64::from_str_radix(&self.hash, 16).unwrap_or_default();
        let head = [self.ticks, hash].into_iter().flat_map(u64::to_le_bytes);
        head.chain(self.alive.iter().flat_map(|count| count.to_le_bytes())).collect()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (head, counts) = bytes.split_at_checked(16)?;
        let [ticks, hash] = head.as_chunks().0.first_chunk()?.map(u64::from_le_bytes);
        let counts = counts.as_chunks().0.iter().take(limits::FACTIONS);
        let alive = counts.map(|&count| u32::from_le_bytes(count)).collect();
        Some(Self { ticks, hash: format!("{hash:016x}"), alive })
    }
}

/// A list of units, as a message holds it.
#[derive(Clone, Copy, Debug)]
pub(super) struct UnitIds<'a>(&'a [[u8; 8]]);

impl UnitIds<'_> {
    pub(super) const NONE: Self = Self(&[]);

    pub(super) fn iter(self) -> impl Iterator<Item = UnitId> {
        self.0.iter().map(|&id| UnitId::from_bits(u64::from_le_bytes(id)))
    }
}

fn with_ids(sort: u8, ids: impl Iterator<Item = UnitId>) -> Vec<u8> {
    let mut message = vec![sort];
    ids.for_each(|id| message.extend_from_slice(&id.to_bits().to_le_bytes()));
    message
}

/// The pace is the state of the server's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pace {
    pub paused: bool,
    pub speed_percent: u16,
}

impl Pace {
    pub(super) fn of(clock: &leveret_core::Clock) -> Self {
        Self { paused: clock.is_paused(), speed_percent: clock.speed_percent() }
    }

    pub(super) fn set(self, clock: &mut leveret_core::Clock) {
        clock.set_paused(self.paused);
        clock.set_speed_percent(self.speed_percent);
    }

    fn to_bytes(self) -> [u8; 3] {
        let [low, high] = self.speed_percent.to_le_bytes();
        [self.paused.into(), low, high]
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let &[paused, low, high] = bytes.first_chunk()?;
        Some(Self { paused: paused != 0, speed_percent: u16::from_le_bytes([low, high]) })
    }
}

const HELLO: u8 = 128;
const COMMANDS: u8 = 129;
const SET_PACE: u8 = 130;
const STEP: u8 = 131;
const ROLL_CALL: u8 = 132;
const WRITTEN: u8 = 133;
const JOIN: u8 = 134;
const PROGRESS: u8 = 135;
const TIMED: u8 = 136;
const MISMATCH: u8 = 137;

#[derive(Debug)]
pub(super) enum FromClient<'a> {
    Hello {
        version: u32,
        things: u32,
        token: &'a [u8],
    },
    Interest(Request),
    Commands(Commands<'a>),
    SetPace(Pace),
    Step,
    /// The client asks which of these units are gone, since it cannot see them.
    RollCall(UnitIds<'a>),
    /// Commands in a scenario's words, each ended by a zero byte.
    Written(&'a str),
    /// A lockstep peer asks for a save, and for all that follows it.
    Join,
    /// A peer has run this many ticks.
    Progress(u64),
    /// A peer's commands are not to apply before this tick.
    Timed(u64, &'a [u8]),
    /// A peer's hash differed at this tick. It asks for one last save.
    Mismatch(u64),
}

impl<'a> FromClient<'a> {
    pub(super) fn read(message: &'a [u8]) -> Option<Self> {
        Some(match message.split_first()? {
            (&HELLO, rest) => {
                let (numbers, token) = rest.split_at_checked(8)?;
                let [version, things] =
                    numbers.as_chunks().0.first_chunk()?.map(u32::from_le_bytes);
                Self::Hello { version, things, token }
            }
            (&COMMANDS, rest) => Self::Commands(Commands::packed(rest)),
            (&SET_PACE, rest) => Self::SetPace(Pace::from_bytes(rest)?),
            (&STEP, _) => Self::Step,
            (&ROLL_CALL, rest) => Self::RollCall(UnitIds(rest.as_chunks().0)),
            (&WRITTEN, rest) => Self::Written(str::from_utf8(rest).ok()?),
            (&JOIN, _) => Self::Join,
            (&PROGRESS, rest) => Self::Progress(number(rest)?),
            (&TIMED, rest) => Self::Timed(number(rest)?, &rest[8..]),
            (&MISMATCH, rest) => Self::Mismatch(number(rest)?),
            _ => Self::Interest(Request::from_bytes(message)?),
        })
    }
}

fn number(bytes: &[u8]) -> Option<u64> {
    bytes.first_chunk().map(|&number| u64::from_le_bytes(number))
}

fn with_number(sort: u8, number: u64) -> Vec<u8> {
    [&[sort][..], &number.to_le_bytes()].concat()
}

pub(super) fn hello(token: &str) -> Vec<u8> {
    [&[HELLO][..], &VERSION.to_le_bytes(), &(MAX_THINGS as u32).to_le_bytes(), token.as_bytes()]
        .concat()
}

pub(super) fn set_pace(pace: Pace) -> Vec<u8> {
    [&[SET_PACE][..], &pace.to_bytes()].concat()
}

pub(super) fn step() -> Vec<u8> {
    vec![STEP]
}

pub(super) fn roll_call(ids: impl Iterator<Item = UnitId>) -> Vec<u8> {
    with_ids(ROLL_CALL, ids)
}

pub(super) fn join() -> Vec<u8> {
    vec![JOIN]
}

pub(super) fn progress(tick: u64) -> Vec<u8> {
    with_number(PROGRESS, tick)
}

pub(super) fn mismatch(tick: u64) -> Vec<u8> {
    with_number(MISMATCH, tick)
}

/// Each of these is the head of a message that holds a batch.
pub(super) const COMMANDS_HEAD: &[u8] = &[COMMANDS];
pub(super) const WRITTEN_HEAD: &[u8] = &[WRITTEN];

pub(super) fn timed_head(tick: u64) -> Vec<u8> {
    with_number(TIMED, tick)
}

const SEAT: u8 = 128;
const LABELS: u8 = 129;
const PACE: u8 = 130;
const REMARK: u8 = 131;
const GONE: u8 = 132;
const VERDICT: u8 = 133;
const TALLY: u8 = 134;
const PUBLISHED: u8 = 135;
const OFFER: u8 = 136;
const SAVE_PART: u8 = 137;
const SAVE_END: u8 = 138;
const ACCEPTED: u8 = 139;
const TURN: u8 = 140;
const SPECTATOR: u8 = 254;
const HOST: u8 = 255;

/// The version of lockstep's messages.
pub(super) const LOCKSTEP_VERSION: u64 = 1;

/// What a server in lockstep says of its battle, before it gives a seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer<'a> {
    pub version: u64,
    pub delay_ticks: u64,
    pub fingerprint: u64,
    pub game_name: &'a str,
}

impl<'a> Offer<'a> {
    fn to_bytes(self) -> Vec<u8> {
        let numbers = [self.version, self.delay_ticks, self.fingerprint].map(u64::to_le_bytes);
        [&[OFFER], numbers.as_flattened(), self.game_name.as_bytes()].concat()
    }

    fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let (numbers, name) = bytes.split_at_checked(24)?;
        let [version, delay_ticks, fingerprint] =
            numbers.as_chunks().0.first_chunk()?.map(u64::from_le_bytes);
        Some(Self { version, delay_ticks, fingerprint, game_name: str::from_utf8(name).ok()? })
    }
}

#[derive(Debug)]
pub(super) enum FromServer<'a> {
    /// The seat is the last of the messages that answer a hello.
    Seat(Seat),
    Labels(&'a [u8]),
    /// The pace is sent each second, so that silence means a dead link.
    Pace(Pace),
    Remark(&'a str),
    /// This answers a roll call.
    Gone(UnitIds<'a>),
    /// There is none if a decided battle has come back to life.
    Verdict(Option<Verdict>),
    /// The losses and the chart follow a verdict. An empty tally, after the seat, says that the server takes groups.
    Tally(&'a [u8]),
    /// The words that the game publishes to this seat. An empty list, before the seat, says that the server takes written commands.
    Published(&'a [[u8; 4]]),
    Offer(Offer<'a>),
    SavePart(&'a [u8]),
    /// The parts are complete, and the saved world has this hash.
    SaveEnd(u64),
    /// The server's world has taken these commands.
    Accepted(&'a [u8]),
    /// The server has run a tick, and may give its hash.
    Turn(Option<u64>),
    /// Any other message goes to the mirror, which ignores those that it does not know.
    Interest(&'a [u8]),
}

impl<'a> FromServer<'a> {
    pub(super) fn read(message: &'a [u8]) -> Option<Self> {
        Some(match message.split_first()? {
            (&SEAT, rest) => Self::Seat(match *rest.first()? {
                HOST => Seat::Host,
                faction if usize::from(faction) < limits::FACTIONS => {
                    Seat::Player(FactionId::new(faction))
                }
                _ => Seat::Spectator,
            }),
            (&LABELS, rest) => Self::Labels(rest),
            (&PACE, rest) => Self::Pace(Pace::from_bytes(rest)?),
            (&REMARK, rest) => Self::Remark(str::from_utf8(rest).ok()?),
            (&GONE, rest) => Self::Gone(UnitIds(rest.as_chunks().0)),
            (&VERDICT, rest) => Self::Verdict(Verdict::from_bytes(rest)),
            (&TALLY, rest) => Self::Tally(rest),
            (&PUBLISHED, rest) => Self::Published(rest.as_chunks().0),
            (&OFFER, rest) => Self::Offer(Offer::from_bytes(rest)?),
            (&SAVE_PART, rest) => Self::SavePart(rest),
            (&SAVE_END, rest) => Self::SaveEnd(number(rest)?),
            (&ACCEPTED, rest) => Self::Accepted(rest),
            (&TURN, rest) => Self::Turn(number(rest)),
            _ => Self::Interest(message),
        })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        match *self {
            Self::Seat(Seat::Spectator) => vec![SEAT, SPECTATOR],
            Self::Seat(Seat::Player(faction)) => vec![SEAT, faction.index() as u8],
            Self::Seat(Seat::Host) => vec![SEAT, HOST],
            Self::Labels(labels) => [&[LABELS], labels].concat(),
            Self::Pace(pace) => [&[PACE][..], &pace.to_bytes()].concat(),
            Self::Remark(text) => [&[REMARK], text.as_bytes()].concat(),
            Self::Gone(ids) => gone(ids.iter()),
            Self::Verdict(ref verdict) => {
                [VERDICT].into_iter().chain(verdict.iter().flat_map(Verdict::to_bytes)).collect()
            }
            Self::Tally(tally) => [&[TALLY], tally].concat(),
            Self::Published(words) => [&[PUBLISHED], words.as_flattened()].concat(),
            Self::Offer(offer) => offer.to_bytes(),
            Self::SavePart(part) => [&[SAVE_PART], part].concat(),
            Self::SaveEnd(hash) => with_number(SAVE_END, hash),
            Self::Accepted(commands) => [&[ACCEPTED], commands].concat(),
            Self::Turn(hash) => hash.map_or(vec![TURN], |hash| with_number(TURN, hash)),
            Self::Interest(message) => message.to_vec(),
        }
    }
}

pub(super) fn gone(ids: impl Iterator<Item = UnitId>) -> Vec<u8> {
    with_ids(GONE, ids)
}

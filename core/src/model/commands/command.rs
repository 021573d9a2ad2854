//! An action, with who gave it and when it applies.

use super::action::Action;
use crate::base::codec::{Codec, codec_as, record};
use crate::model::ids::FactionId;

/// Who gave a command. That sets its rights, and its turn within a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Issuer {
    /// The program that runs the world, or its scenario. It may do anything.
    Host,
    /// The game's [rules](crate::Game::rules). They may do anything.
    Rules,
    /// A player, who may only give orders to the units of this faction, and signals to the rules.
    Player(FactionId),
}

codec_as!(
    Issuer as u16,
    |issuer| match issuer {
        Issuer::Host => 0,
        Issuer::Rules => 1,
        Issuer::Player(faction) => 0x100 | u16::from(faction.0),
    },
    |code| match code {
        0 => Some(Issuer::Host),
        1 => Some(Issuer::Rules),
        0x100..0x200 => Some(Issuer::Player(FactionId(code as u8))),
        _ => None,
    }
);

record! {
    /// An action with its issuer and its time.
    ///
    /// Commands apply at the start of a tick, in (tick, issuer, sequence) order; those that tie apply
    /// in the order in which they were submitted.
    ///
    /// ```
    /// use leveret_core::{Action, Command, FactionId, Issuer, Order};
    ///
    /// let blue = FactionId::new(0);
    /// let charge = Command::new(Action::Order(blue.into(), Order::Charge))
    ///     .with_issuer(Issuer::Player(blue))
    ///     .with_tick(150);
    /// assert_eq!(Command::from_bytes(&charge.to_bytes()), Some(charge));
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Command {
        tick: u64,
        issuer: Issuer,
        sequence: u32,
        action: Action => parts(&["action", "argument"]),
    }
}

impl Command {
    /// The words that a command has in the queue, in a recording and on the wire.
    pub(crate) const ROOM: usize = 20;
    /// The length of a command as bytes.
    pub const BYTES: usize = 4 * Self::ROOM;
    const NEXT_TICK: u64 = u64::MAX;

    /// A command from the host, for the next tick.
    pub const fn new(action: Action) -> Self {
        Self { tick: Self::NEXT_TICK, issuer: Issuer::Host, sequence: 0, action }
    }

    /// Makes it apply once this many ticks are complete.
    #[must_use]
    pub const fn with_tick(mut self, tick: u64) -> Self {
        self.tick = tick;
        self
    }

    /// Sets who gave it.
    #[must_use]
    pub const fn with_issuer(mut self, issuer: Issuer) -> Self {
        self.issuer = issuer;
        self
    }

    /// Sets its turn among its issuer's commands for the same tick. Number them where they may
    /// arrive out of order.
    #[must_use]
    pub const fn with_sequence(mut self, sequence: u32) -> Self {
        self.sequence = sequence;
        self
    }

    /// The number of complete ticks at which it applies, or `None` for whichever tick is next.
    pub const fn tick(&self) -> Option<u64> {
        if self.tick == Self::NEXT_TICK { None } else { Some(self.tick) }
    }

    /// Who gave it.
    pub const fn issuer(&self) -> Issuer {
        self.issuer
    }

    /// Its turn among its issuer's commands for the same tick.
    pub const fn sequence(&self) -> u32 {
        self.sequence
    }

    /// What it does.
    pub const fn action(&self) -> Action {
        self.action
    }

    /// The command as bytes, which are the same on every platform and in every release.
    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        bytemuck::cast(self.to_words::<{ Self::ROOM }>().map(u32::to_le))
    }

    /// The command that gave these bytes, or `None` if they are no command that this build knows.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Option<Self> {
        Self::from_words(&bytemuck::cast::<_, [u32; Self::ROOM]>(*bytes).map(u32::from_le))
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::new(action)
    }
}

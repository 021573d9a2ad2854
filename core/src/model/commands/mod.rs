//! Commands: the only way to change a running battle.

mod army;
mod march;
mod queue;

pub use army::{Army, Block, Order, Placement};
pub use march::{Formation, March};
pub(crate) use queue::{CommandQueue, StoredCommand, turn};

use super::forests::Sapling;
use super::ids::{ArmyId, FactionId, KindId, ObstacleId, UnitId};
use super::limits::{HAS_GAME, HAS_TACTICS};
use super::obstacles::Obstacle;
use crate::base::codec::{Codec, codec_as, codec_of_fields, codec_of_variants};
use crate::base::math::{Angle, Period, Point, Rect};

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
}

codec_of_variants!(Selection {
    0 => Unit(unit),
    1 => Army(army),
    2 => Faction(faction),
    3 => Within(faction, area),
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

/// What a command does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Gives an order, which each unit heeds at its next thought.
    Order(Selection, Order),
    /// Hands out the places of a block, in the order of the units' slots, with [`Order::LineUp`].
    LineUp(Selection, Block),
    /// Brings new units onto the map: all of them, or none if there is no room. Not for players.
    Spawn(Army),
    /// Takes units off the map, leaving no corpse and counting no death. Not for players.
    Remove(Selection),
    /// Takes units in hand, with [`Order::Steered`]: at once, they walk this way, or with `None` they
    /// stand. They do nothing of their own until they get another order.
    Steer(Selection, Option<Angle>),
    /// Fires each of these units that shoots, and is ready to, in this direction.
    Fire(Selection, Angle),
    /// Sets units on one enemy, with [`Order::Hunt`]. Those that are not its enemies ignore it.
    Attack(Selection, UnitId),
    /// Adds this very tree, if the forest has room. Not for players.
    Plant(Sapling),
    /// Fells the nearest standing tree whose centre is within a tree's radius of a point. Not for players.
    Fell(Point),
    /// Makes the nearest stump within a tree's radius of a point stand again. Not for players.
    Revive(Point),
    /// Pauses the forest's growth, or with `false` resumes it. Not for players.
    PauseGrowth(bool),
    /// Changes the time from one growth to the next. Not for players.
    SetGrowPeriod(Period),
    /// Makes units a formation, and sends it somewhere. It needs [`Capacity::formations`](crate::Capacity::formations).
    March(Selection, March),
    /// Puts an obstacle up, in place of any that has this id. A wall moves the units under it aside, and fells the trees. Not for players.
    Build(ObstacleId, Obstacle),
    /// Takes an obstacle down. Not for players.
    Demolish(ObstacleId),
    /// Opens a gate, or with `false` closes it. A player may, if it is the gate's [keeper](Obstacle::with_keeper).
    SetOpen(ObstacleId, bool),
    /// Takes this much health from each unit, whatever its defence. One that dies has no killer, and frightens nobody. Not for players.
    Damage(Selection, u16),
    /// Gives each unit this much health, up to its kind's. Not for players.
    Heal(Selection, u16),
    /// Moves units at once, as they stand, so that their centre is at a point; as far as the map and the walls allow. Those on
    /// guard then guard there. Not for players.
    Teleport(Selection, Point),
    /// Makes units another kind, with the same share of their health: all of them, or none if there is no room for so many
    /// [big ones](crate::Capacity::big_units). Their morale, stamina and mana are full, and a new brain's memory is zeros. Not for players.
    SetKind(Selection, KindId),
    /// Hands units to another faction. They leave their army, and unless they wait, hold, charge or are steered, they guard
    /// where they stand. Not for players.
    SetFaction(Selection, FactionId),
    /// Tells the game's rules something, such as that a player wants to buy a unit, through [`Event::Signalled`](crate::Event::Signalled).
    /// The numbers mean what the game says.
    Signal([u32; 4]),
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
    11 => Attack(units, prey),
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
});

impl Action {
    /// The units that it is for, if it is for any.
    pub const fn selection(&self) -> Option<Selection> {
        match *self {
            Self::Order(units, _)
            | Self::LineUp(units, _)
            | Self::Remove(units)
            | Self::Steer(units, _)
            | Self::Fire(units, _)
            | Self::Attack(units, _)
            | Self::March(units, _)
            | Self::Damage(units, _)
            | Self::Heal(units, _)
            | Self::Teleport(units, _)
            | Self::SetKind(units, _)
            | Self::SetFaction(units, _) => Some(units),
            _ => None,
        }
    }
}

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
    action: Action,
}

codec_of_fields!(Command { tick, issuer, sequence, action });

impl Command {
    pub(crate) const WORDS: usize = 20;
    /// The length of a command as bytes.
    pub const BYTES: usize = 4 * Self::WORDS;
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
        bytemuck::cast(self.to_words::<{ Self::WORDS }>().map(u32::to_le))
    }

    /// The command that gave these bytes, or `None` if they are no command that this build knows.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Option<Self> {
        Self::from_words(&bytemuck::cast::<_, [u32; Self::WORDS]>(*bytes).map(u32::from_le))
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::new(action)
    }
}

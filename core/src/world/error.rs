//! Why a world could not be built.

use core::fmt;

use crate::model::ids::KindId;
use crate::model::limits::HAS_COMBAT;
use crate::model::refusal::Refusal;
use crate::rules::version::LATEST_RULES_VERSION;

/// Why a world could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The block is too short for the capacity.
    #[non_exhaustive]
    BlockTooSmall {
        /// The words that it needs.
        needed_words: usize,
        /// The words that it has.
        given_words: usize,
    },
    /// A pool of the capacity, named here, is over its [limit](crate::limits).
    Capacity(&'static str),
    /// A setting, named here, is out of its range.
    Setting(&'static str),
    /// A trait of a kind, named here, is out of its range.
    Kind(KindId, &'static str),
    /// There are more kinds than the capacity has room for.
    TooManyKinds,
    /// A kind names a brain that is neither built in nor supplied by the game.
    BrainMissing(KindId),
    /// The army at this index was refused.
    Army(usize, Refusal),
    /// The command at this index was refused.
    Command(usize, Refusal),
    /// The obstacle at this index was refused.
    Obstacle(usize, Refusal),
    /// The victory at this index was refused.
    Victory(usize, Refusal),
    /// The walls leave no ground for the units to stand on.
    NoGround,
    /// A kind [needs conditions](crate::Kind::needs_conditions), and the capacity has no room for them.
    NeedsConditions(KindId),
    /// The battle is of this version of the rules, which is newer than this release.
    NewerRules(u32),
    /// A trait of a kind, named here, needs a later version of the rules than the battle has.
    NeedsLaterRules(KindId, &'static str),
    /// A kind [needs room for combat](crate::Kind::needs_combat), or has an aura and so needs room for modifiers.
    NeedsCombat(KindId),
    /// The game value at this index was refused.
    GameValue(usize, Refusal),
    /// The wood at this index was refused.
    Wood(usize, Refusal),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlockTooSmall { needed_words, given_words } => {
                write!(
                    f,
                    "the world needs a block of {needed_words} words, and was given {given_words}"
                )
            }
            Self::Capacity(pool) => write!(f, "the capacity for {pool} is over its limit"),
            Self::Setting(name) => write!(f, "the {name} is out of range"),
            Self::Kind(kind, name) => {
                write!(f, "kind {}: its {name} is out of range", kind.index())
            }
            Self::TooManyKinds => {
                f.write_str("there are more kinds than the capacity has room for")
            }
            Self::BrainMissing(kind) => {
                write!(f, "kind {}: the game has no such brain", kind.index())
            }
            Self::Army(index, refusal) => write!(f, "army {index}: {refusal}"),
            Self::Obstacle(index, refusal) => write!(f, "obstacle {index}: {refusal}"),
            Self::Victory(index, refusal) => write!(f, "victory {index}: {refusal}"),
            Self::Wood(index, refusal) => write!(f, "wood {index}: {refusal}"),
            Self::NoGround => f.write_str("the walls leave no ground for the units to stand on"),
            Self::NeedsConditions(kind) => {
                write!(f, "kind {}: it needs a capacity with room for conditions", kind.index())
            }
            Self::NewerRules(version) => write!(
                f,
                "it needs version {version} of the rules, and this release knows up to {LATEST_RULES_VERSION}"
            ),
            Self::NeedsLaterRules(kind, name) => {
                write!(f, "kind {}: its {name} needs a later version of the rules", kind.index())
            }
            Self::NeedsCombat(kind) if HAS_COMBAT => write!(
                f,
                "kind {}: it needs a capacity with room for combat, and for modifiers if it has an aura",
                kind.index()
            ),
            Self::GameValue(index, refusal) if HAS_COMBAT => {
                write!(f, "game value {index}: {refusal}")
            }
            Self::NeedsCombat(_) | Self::GameValue(..) => {
                f.write_str("it needs the feature `combat`")
            }
            Self::Command(index, refusal) => write!(f, "command {index}: {refusal}"),
        }
    }
}

impl core::error::Error for SetupError {}

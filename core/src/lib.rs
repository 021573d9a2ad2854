//! A `no_std`, allocation-free, fixed-point engine for mass battles. One tick gives the same bits
//! on every platform.
//!
//! ```
//! use leveret_core::*;
//!
//! const CAPACITY: Capacity = Capacity::new(100);
//! const HARE: KindId = KindId::new(0);
//! let blue = FactionId::new(0);
//! let red = FactionId::new(1);
//!
//! let armies = [
//!     Army::in_block(blue, HARE, 70, Block::at(Point::whole(100, 100))).with_order(Order::Charge),
//!     Army::scattered(red, HARE, 30, Rect::whole(600, 100, 900, 400)),
//! ];
//! let setup = Setup::new(CAPACITY, Settings::new(1000, 500).with_rules_version(2))
//!     .with_kinds(&[Kind::HARE])
//!     .with_armies(&armies);
//!
//! // The world lives in memory that you bring: here an array, elsewhere a `static` or a box.
//! let mut world = World::new([0; CAPACITY.words()], &setup, &BuiltIn)?;
//! while world.outcome().is_none() {
//!     world.step(&BuiltIn);
//! }
//! assert_eq!(world.outcome().unwrap().winner(), Some(blue));
//! # Ok::<(), SetupError>(())
//! ```
//!
//! # A tour
//!
//! | To | Use |
//! |---|---|
//! | Describe a battle | [`Setup`], from a [`Capacity`], [`Settings`], [`Kind`]s and [`Army`]s |
//! | Run it | [`World::step`], until there is an [`Outcome`] |
//! | Change it | [`World::submit`] a [`Command`], for a [`Selection`] or any [`Group`] |
//! | Let the computer lead a side | [`Action::SetCommander`] |
//! | See it | [`World::units`], with its [queries](Units), and [`World::events`] |
//! | Shoot, and grow trees | [`Missile`] and [`World::shots`]; [`ForestSettings`] and [`World::forest`] |
//! | Build walls, march in formation, and break | [`Obstacle`] and [`World::terrain`]; [`March`]; [`Kind::with_morale`] and [`Skill`] |
//! | Give units counters, armour and upgrades | [`Kind::with_bonus`] and [`Kind::with_armour`]; [`Modifier`]; [`Game::before_blow`] |
//! | Decide it, and hide it | [`Victory`]; [`Units::seen_by`] and [`World::seen_by`] |
//! | Draw it, and command it by hand | The modules `render` and `viewer`, of the default feature `view` |
//! | Check that two machines agree | [`World::hash`], [`Setup::fingerprint`] and [`World::difference`] |
//! | Roll back, and test that you can | [`World::copy_from`] and [`World::step_twice`] |
//! | Store it | [`World::save`], and [`Save`] |
//! | Show it from afar | The module [`interest`] |
//! | Load it from flash | [`Export`] |
//! | Add your own behaviour | A [`Game`], with [`Brain`]s and rules |
//!
//! The `leveret-host` crate reads scenario files and puts worlds on the heap.

#![no_std]
// Only `cargo xtask web` sets this. It builds for size, and the functions that say so for speed.
#![cfg_attr(small_module, feature(optimize_attribute))]

#[cfg(test)]
extern crate std;

// The layers, from the bottom up. Each imports only from those before it, and a test holds them to that.
mod base;

mod model;

mod state;

mod rules;

mod world;

mod format;

mod view;

#[doc(inline)]
pub use model::limits;
#[doc(inline)]
pub use view::interest;
#[cfg(feature = "view")]
#[doc(inline)]
pub use view::{render, viewer};

/// Setting a battle up, running it, and learning how it ended.
pub mod battle {
    pub use crate::model::settings::Settings;
    pub use crate::model::victories::{Goal, Hill, Victory};
    pub use crate::rules::Phase;
    pub use crate::rules::version::{LATEST_RULES_VERSION, RULES_VERSION};
    pub use crate::state::capacity::{Capacity, OtherCapacity};
    pub use crate::world::{Outcome, Setup, SetupError, Storage, World};
}

/// Kinds of unit, with their shots, skills, tags and auras.
pub mod kinds {
    pub use crate::base::math::{Amount, Factor};
    pub use crate::model::ids::{KindId, TagId};
    pub use crate::model::kinds::{
        Aura, Effect, Kind, Missile, Modifier, ShotPath, Skill, Targeting, Targets,
    };
}

/// Armies, orders, and the commands that change a running battle.
pub mod commands {
    pub use crate::model::commands::{
        Action, Army, Block, Command, Formation, Group, Issuer, March, Order, Placement, Roster,
        Selection,
    };
    pub use crate::model::ids::ArmyId;
    pub use crate::model::refusal::Refusal;
}

/// Reading a battle: its units, factions, shots and events.
pub mod units {
    pub use crate::model::events::{Badge, Cause, Event};
    pub use crate::model::ids::{FactionId, FactionSet, UnitId};
    pub use crate::state::events::Events;
    pub use crate::state::shots::{Shot, Shots};
    pub use crate::state::units::{Corpse, Doing, Neighbour, Undergoing, Unit, Units};
}

/// Walls, gates, slow ground and forests.
pub mod terrain {
    pub use crate::model::forests::{ForestSettings, Sapling, Species, Wood};
    pub use crate::model::ids::ObstacleId;
    pub use crate::model::obstacles::{Obstacle, Shape};
    pub use crate::state::forest::{Forest, Tree, TreeId};
    pub use crate::state::terrain::Terrain;
}

/// Your own brains and rules, and the chance that they draw on.
pub mod games {
    pub use crate::base::random::{Chance, Dice};
    pub use crate::model::game_values::{GameValue, GameValues};
    pub use crate::rules::blow::Blow;
    pub use crate::rules::brains::{
        BUILT_IN_BRAINS, Brain, Intent, Melee, Ranged, Senses, Woodcutter,
    };
    pub use crate::rules::game::{BuiltIn, Game, Referee};
}

/// Saves and exports, and finding where two battles differ.
pub mod formats {
    pub use crate::format::{Difference, Export, ExportError, Save, SaveError, Value};
}

/// What there is to draw, and when to tick.
pub mod scenes {
    pub use crate::view::clock::Clock;
    pub use crate::view::fog::Fogged;
    pub use crate::view::scene::{Crowd, Scene};
}

/// Fixed-point lengths, points, angles and periods.
pub mod geometry {
    pub use crate::base::math::{Angle, Fixed, Period, Point, Rect, length};
}

/// A pool and a quadtree that never allocate, for your own use too.
pub mod containers {
    pub use crate::base::pool::{Handle, Pool, PoolLink};
    pub use crate::base::spatial::{QuadTree, QuadTreeFull};
}

/// Choosing the kernels and the threads that run a tick. Neither changes its result.
pub mod execution {
    pub use crate::base::simd::Kernels;
    #[cfg(feature = "workers")]
    pub use crate::base::workers::Workers;
}

// The table of traits, from which `leveret-host` reads files. It is not part of the stable interface.
#[doc(hidden)]
pub mod reflection {
    pub use crate::model::kinds::{Meaning, Measure, Trait, all_meanings, all_traits};
}

// Every item of a topic is at the root too.
#[doc(no_inline)]
pub use self::{
    battle::*, commands::*, containers::*, execution::*, formats::*, games::*, geometry::*,
    kinds::*, scenes::*, terrain::*, units::*,
};

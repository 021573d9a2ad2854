//! A `no_std`, allocation-free, fixed-point engine for mass battles. One tick gives the same bits
//! on every platform.
//!
//! ```
//! use leveret_core::*;
//!
//! const CAPACITY: Capacity = Capacity::new(100);
//! const HARE: KindId = KindId::new(0);
//! let (blue, red) = (FactionId::new(0), FactionId::new(1));
//!
//! let armies = [
//!     Army::in_block(blue, HARE, 70, Block::at(Point::whole(100, 100))).with_order(Order::Charge),
//!     Army::scattered(red, HARE, 30, Rect::whole(600, 100, 900, 400)),
//! ];
//! let setup = Setup::new(CAPACITY, Settings::new(1000, 500))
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
//! | Change it | [`World::submit`] a [`Command`] |
//! | See it | [`World::units`], with its [queries](Units), and [`World::events`] |
//! | Shoot, and grow trees | [`Missile`] and [`World::shots`]; [`ForestSettings`] and [`World::forest`] |
//! | Build walls, march in formation, and break | [`Obstacle`] and [`World::terrain`]; [`March`]; [`Kind::with_morale`] and [`Skill`] |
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

// The floors, from the ground up. No module imports from a higher one, or in a circle; a test holds them to that.

mod math;
mod memory;
mod pool;
mod random;
mod simd;
mod spatial;
mod words;
mod workers;

mod command;
mod event;
mod ids;
mod kinds;
pub mod limits;
mod obstacle;
mod refusal;
mod settings;
mod trees;
mod victory;

mod bands;
mod brain;
mod forest;
mod shots;
mod terrain;
mod units;

mod export;
mod snapshot;
mod state;
mod tick;
mod world;

mod clock;
mod fog;
pub mod interest;
mod scene;

#[cfg(feature = "view")]
pub mod render;

#[cfg(feature = "view")]
pub mod viewer;

pub use brain::{BUILT_IN_BRAINS, Brain, Intent, Melee, Ranged, Senses, Woodcutter};
pub use clock::Clock;
pub use command::{
    Action, Army, Block, Command, Formation, Issuer, March, Order, Placement, Selection,
};
pub use event::{Badge, Event, Events};
pub use export::{Export, ExportError};
pub use fog::Fogged;
pub use forest::{Forest, Tree, TreeId};
pub use ids::{ArmyId, FactionId, FactionSet, KindId, ObstacleId, UnitId};
pub use kinds::{Effect, Kind, Missile, Skill, Targeting};
pub use math::{Angle, Fixed, Period, Point, Rect, length};
pub use obstacle::{Obstacle, Shape};
pub use pool::{Handle, Pool, PoolLink};
pub use random::{Chance, Dice};
pub use refusal::Refusal;
pub use scene::{Crowd, Scene};
pub use settings::Settings;
pub use shots::{Shot, Shots};
pub use simd::Kernels;
pub use snapshot::{Difference, Save, SaveError, Value};
pub use spatial::{QuadTree, QuadTreeFull};
pub use state::{Capacity, OtherCapacity};
pub use terrain::Terrain;
pub use tick::{BuiltIn, Game, Phase, Referee};
pub use trees::{ForestSettings, Sapling, Species};
pub use units::{Corpse, Doing, Neighbour, Undergoing, Unit, Units};
pub use victory::{Goal, Hill, Victory};
#[cfg(feature = "workers")]
pub use workers::Workers;
pub use world::{Outcome, Setup, SetupError, Storage, World};

/// The version of the rules. It rises when a correction changes how any battle comes out.
pub const RULES_VERSION: u32 = 1;

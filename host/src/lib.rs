//! What [Leveret](leveret_core) needs a heap or an operating system for: scenario files, worlds on
//! the heap, saves and recordings, reports, pictures, batches and remote views.
//!
//! ```
//! use leveret_core::BuiltIn;
//! use leveret_host::{Report, Scenario};
//!
//! let scenario = Scenario::parse("ambush.toml", r#"
//!     map = { width = 1000, height = 600 }
//!     armies = [
//!         { faction = "blue", count = 60, at = [100, 200], order = "charge" },
//!         { faction = "red", count = 20, scatter = [600, 100, 900, 500] },
//!     ]
//! "#)?;
//! let mut world = scenario.world(&BuiltIn)?;
//! while world.outcome().is_none() {
//!     world.step(&BuiltIn);
//! }
//! assert_eq!(Report::new(&scenario, &world).winner.as_deref(), Some("blue"));
//! # Ok::<(), leveret_host::InputError>(())
//! ```

#[cfg(feature = "os")]
mod batch;
mod bitmap;
mod console;
mod csv;
mod error;
#[cfg(feature = "os")]
mod load;
mod opened;
#[cfg(feature = "os")]
mod output;
mod parts;
mod pictures;
mod recording;
mod remote;
mod report;
mod scenario;
mod session;
pub mod text;
#[cfg(feature = "os")]
mod threads;

#[cfg(feature = "os")]
pub use batch::{WinRate, run_batch};
pub use csv::write_units_csv;
pub use error::InputError;
pub use opened::Opened;
#[cfg(feature = "os")]
pub use output::{GrowingFile, OutputFile};
pub use pictures::{Animation, Artwork, StrengthChart, to_rgba, write_png};
#[cfg(feature = "os")]
pub use recording::RecordingFile;
pub use recording::{Divergence, Recorder, Recording, ReplayError, diff};
#[cfg(feature = "net")]
pub use remote::{Dialler, Server, ServerError, ServerOptions};
pub use remote::{Errand, Link, Seat, Watcher};
pub use report::{FactionReport, Report, ShotReport, TreeReport};
#[cfg(feature = "os")]
pub use scenario::Sweep;
pub use scenario::{BuiltInScenario, Overrides, Scenario};
pub use session::{Parcel, Session};
#[cfg(feature = "os")]
pub use threads::Threads;

/// A world whose block is on the heap.
pub type HeapWorld = leveret_core::World<Box<[u64]>>;

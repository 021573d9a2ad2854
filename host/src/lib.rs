//! What [Leveret](leveret_core) needs a heap or an operating system for: scenario files, worlds on
//! the heap, saves and recordings, reports, pictures, batches and remote views.
//!
//! | To | See |
//! |---|---|
//! | Read a battle from TOML, and build its world | [`scenario`] |
//! | Record a battle, and play it back | [`recording`] |
//! | Open any of the engine's files, and write files safely | [`files`] |
//! | Draw a PNG, a GIF or a chart | [`pictures`] |
//! | Use several threads, for one battle or for many | `run`, with the `os` feature |
//! | Give a result, or find where two battles differ | [`report`] |
//! | Show a battle in a window of your own | [`session`] |
//! | Serve a battle, watch one that is served, or play in lockstep | [`remote`] |
//! | Hand a game of your own to the command, the window and the page | [`App`] |
//!
//! The items of these modules are also re-exported here at the root.
//!
//! ```
//! use leveret_core::BuiltIn;
//! use leveret_host::{Report, Scenario};
//!
//! let scenario = Scenario::parse("ambush.toml", r#"
//!     rules_version = 2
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

// The modules are layers, lowest first. Each imports only from those before it.

mod base;

pub mod scenario;

pub mod recording;

pub mod files;

pub mod pictures;

#[cfg(feature = "os")]
pub mod run;

pub mod report;

pub mod session;

pub mod remote;

mod app;

pub use app::App;
pub use base::{HeapWorld, InputError, text};
#[doc(no_inline)]
pub use files::Opened;
#[cfg(feature = "os")]
#[doc(no_inline)]
pub use files::{GrowingFile, OutputFile, RecordingFile};
#[doc(no_inline)]
pub use pictures::{Animation, Artwork, StrengthChart, to_rgba, write_png};
#[doc(no_inline)]
pub use recording::{Recorder, Recording, ReplayError};
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
#[doc(no_inline)]
pub use remote::{Dialler, Server, ServerError, ServerOptions};
#[doc(no_inline)]
pub use remote::{Errand, Link, Peer, Seat, Watcher};
#[doc(no_inline)]
pub use report::{
    Divergence, FactionReport, Report, ShotReport, TreeReport, WinRate, diff, write_units_csv,
};
#[cfg(feature = "os")]
#[doc(no_inline)]
pub use run::{Threads, run_batch};
#[cfg(feature = "os")]
#[doc(no_inline)]
pub use scenario::Sweep;
#[doc(no_inline)]
pub use scenario::{BuiltInScenario, Overrides, Scenario};
#[doc(no_inline)]
pub use session::{Interface, Parcel, Session};

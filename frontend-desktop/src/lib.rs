//! The window of `leveret-view`, for a game of your own.
//!
//! ```no_run
//! use leveret_host::{Scenario, Session};
//!
//! let mut session = Session::new(Scenario::built_in("skirmish")?, 1280, 720)?;
//! leveret_desktop::show(&mut session, 1280, 720)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fingers;
mod input;
mod keys;
mod show;
mod window;

pub use show::Show;
pub use window::show;

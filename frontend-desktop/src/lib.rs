//! The window of `leveret-view`, for a game of your own.
//!
//! ```no_run
//! struct MyGame;
//!
//! impl leveret_core::Game for MyGame {}
//!
//! fn main() -> std::process::ExitCode {
//!     leveret_desktop::main(MyGame)
//! }
//! ```
//!
//! For a program with a command line of its own, [`show`] is the window alone.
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
mod program;
mod show;
mod window;

pub use program::main;
pub use show::Show;
pub use window::show;

//! Scenario files: from text to a set-up, with the names that the core does without.

mod attachment;
mod build;
mod builtin;
mod decimal;
mod definition;
mod division;
#[cfg(feature = "os")]
mod doubts;
mod encoding;
mod fault;
mod fetch;
#[cfg(feature = "os")]
mod idle_tags;
mod library;
mod limits;
mod mask;
#[cfg(feature = "os")]
mod numerals;
mod overrides;
mod parse;
mod player;
mod read;
mod room;
mod saved;
mod schema;
#[cfg(feature = "os")]
mod sheet;
#[cfg(feature = "os")]
mod sheet_keys;
#[cfg(feature = "os")]
mod sheet_rows;
#[doc(hidden)]
pub mod spelling;
#[cfg(feature = "os")]
mod sweep;
mod syntax;
mod table;
#[cfg(feature = "os")]
mod typos;

pub(crate) use attachment::SpriteSource;
pub(crate) use build::check_game;
pub use builtin::BuiltInScenario;
pub use definition::Scenario;
pub(crate) use library::Library;
pub use overrides::Overrides;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
pub(crate) use room::COMMANDS_PER_SEAT;
pub(crate) use saved::{MAX_FILE_BYTES, save_with};
#[cfg(feature = "os")]
pub use sweep::Sweep;

//! Scenario files: from text to a set-up, with the names that the core does without.

mod attachment;
mod build;
mod builtin;
mod decimal;
mod definition;
mod encoding;
mod fault;
mod fetch;
mod mask;
#[cfg(feature = "os")]
mod numerals;
mod overrides;
mod parse;
mod read;
mod saved;
#[cfg(feature = "os")]
mod sheet;
#[cfg(feature = "os")]
mod sweep;
mod syntax;
mod table;

pub(crate) use attachment::SpriteSource;
pub use builtin::BuiltInScenario;
pub use definition::Scenario;
pub use overrides::Overrides;
pub(crate) use saved::save_with;
#[cfg(feature = "os")]
pub use sweep::Sweep;

//! The hash, saves, exports, and finding where two battles differ.

mod difference;
mod error;
mod export;
mod hash;
mod rows;
mod save;
mod sync;
mod table;
mod tables;

pub use difference::{Difference, Value};
pub use error::SaveError;
pub use export::{Export, ExportError};
pub use save::Save;

//! Every other layer uses these errors, text helpers and small codecs. They know nothing of
//! scenarios.

pub(crate) mod bitmap;
mod error;
pub(crate) mod parts;
pub(crate) mod spelling;
pub mod text;

pub use error::InputError;

/// A world whose block is on the heap.
pub type HeapWorld = leveret_core::World<Box<[u64]>>;

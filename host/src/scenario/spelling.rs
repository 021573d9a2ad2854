//! How the reader takes a file's bytes and its keys, for the studio to take them alike. It is not part of the stable interface.

pub use super::encoding::decode;
pub use super::table::{canonical, folded};

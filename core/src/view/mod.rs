//! Ways to watch a battle. Nothing here changes one, except by submitting commands.

pub(crate) mod clock;
pub(crate) mod fog;
pub(crate) mod scene;

pub mod interest;
#[cfg(feature = "view")]
pub mod render;
#[cfg(feature = "view")]
pub mod viewer;

//! What the handling of one input may read and request.

use super::controls::Request;
use crate::view::scene::Scene;

/// An input reads the scene and the selection, and makes its requests, through this context.
pub(super) struct Context<'a> {
    pub scene: &'a dyn Scene,
    pub selected: &'a mut [u64],
    pub request: &'a mut dyn FnMut(Request),
}

//! What the handling of one input may read and request.

use super::controls::Request;
use crate::view::scene::Scene;

/// What an input may read and ask for.
pub(super) struct Context<'a> {
    pub scene: &'a dyn Scene,
    pub selected: &'a mut [u64],
    pub request: &'a mut dyn FnMut(Request),
}

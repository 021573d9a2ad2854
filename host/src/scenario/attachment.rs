//! The other files that a scenario names: sprites and a terrain mask.

use std::ops::Range;
use std::sync::Arc;

use leveret_core::render::Art;

/// A file as the text names it, with its bytes or the reason that there are none.
#[derive(Clone, Debug)]
pub(crate) struct Attachment {
    pub name: String,
    pub(super) span: Range<usize>,
    pub bytes: Result<Arc<[u8]>, String>,
}

impl Attachment {
    pub(super) fn new(name: &str, span: Range<usize>) -> Self {
        Self { name: name.into(), span, bytes: Err("it was not supplied".into()) }
    }
}

/// What a kind's `sprite` names.
#[derive(Clone, Debug)]
pub(crate) enum SpriteSource {
    Art(Art),
    File(Attachment),
}

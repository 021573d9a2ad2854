//! The other files that a scenario names: sprites and a terrain mask.

use std::ops::Range;
use std::sync::Arc;

use leveret_core::render::Art;

/// An attachment is a file that the text names, with its bytes or the reason that they are missing.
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

/// A kind's `sprite` names either built-in art or a file.
#[derive(Clone, Debug)]
pub(crate) enum SpriteSource {
    Art(Art),
    File(Attachment),
}

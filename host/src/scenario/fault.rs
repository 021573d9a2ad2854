//! The reader's own error, which becomes an `InputError` once the file and its text are at hand.

use std::ops::Range;

/// A fault is a mistake at one place in a scenario's text.
pub(super) struct Fault(Box<Details>);

/// The details are boxed, because a large error makes every `?` add code to the web module.
pub(super) struct Details {
    pub span: Range<usize>,
    pub message: String,
    pub hint: Option<String>,
}

impl Fault {
    #[inline(never)]
    pub(super) fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self(Box::new(Details { span, message: message.into(), hint: None }))
    }

    #[inline(never)]
    pub(super) fn hint(mut self, hint: impl Into<Option<String>>) -> Self {
        self.0.hint = hint.into();
        self
    }

    #[cfg(feature = "os")]
    pub(super) fn offset(&self) -> usize {
        self.0.span.start
    }

    pub(super) fn into_details(self) -> Details {
        *self.0
    }
}

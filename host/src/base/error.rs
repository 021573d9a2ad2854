//! Errors in what a user supplied, with their place.

use std::fmt;
use std::ops::Range;

use crate::base::text::printable;

/// Something is wrong with a file or a name that a user gave.
///
/// It displays as the file, the place and the cause, then the line itself and a hint if there are
/// any. That text is safe to print to a terminal.
#[derive(Clone, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    origin: String,
    message: String,
    hint: Option<String>,
    excerpt: Option<Excerpt>,
    /// These further mistakes were found in the same file.
    others: Vec<InputError>,
}

/// An excerpt is the part of a line that an error points at, ready to print.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    line: usize,
    column: usize,
    before: String,
    marked: String,
    after: String,
}

impl Excerpt {
    /// A line can be megabytes long, so only this many characters of each part are kept.
    const CONTEXT: usize = 60;

    fn new(source: &str, span: Range<usize>) -> Self {
        let start = source.floor_char_boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end =
            source[start..].find(['\r', '\n']).map_or(source.len(), |length| start + length);
        let end = source.floor_char_boundary(span.end.clamp(start, line_end));
        let columns_before = source[line_start..start].chars().count();
        let show = |text: &str, skip: usize| {
            printable(
                &text.chars().skip(skip).take(Self::CONTEXT).collect::<String>().replace('\t', " "),
            )
        };
        Self {
            line: source[..start].matches('\n').count() + 1,
            column: columns_before + 1,
            before: show(&source[line_start..start], columns_before.saturating_sub(Self::CONTEXT)),
            marked: show(&source[start..end], 0),
            after: show(&source[end..line_end], 0),
        }
    }
}

impl InputError {
    /// No more mistakes than this are listed together.
    pub(crate) const MAX_LISTED: usize = 50;

    /// Joins mistakes into one error, which has the message and the place of the first.
    pub(crate) fn of_all(mistakes: Vec<Self>) -> Option<Self> {
        let mut mistakes = mistakes.into_iter();
        let mut first = mistakes.next()?;
        first.0.others = mistakes.take(Self::MAX_LISTED).collect();
        Some(first)
    }

    pub(crate) fn new(origin: &str, message: impl AsRef<str>) -> Self {
        Self(Box::new(Details {
            origin: printable(origin),
            message: abridged(message.as_ref()),
            hint: None,
            excerpt: None,
            others: Vec::new(),
        }))
    }

    pub(crate) fn at(mut self, source: &str, span: Range<usize>) -> Self {
        self.0.excerpt = Some(Excerpt::new(source, span));
        self
    }

    pub(crate) fn with_hint(mut self, hint: Option<String>) -> Self {
        self.0.hint = hint.as_deref().map(abridged);
        self
    }

    /// The cause, without the place or the hint.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Advice on how to fix the error, if there is any.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The line and the column, both from 1, if the error has a place.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.excerpt.as_ref().map(|excerpt| (excerpt.line, excerpt.column))
    }
}

/// Shortens a message, since it may quote a user's text of any length.
fn abridged(text: &str) -> String {
    const MAX_BYTES: usize = 600;
    let kept = &text[..text.floor_char_boundary(MAX_BYTES)];
    printable(kept) + if kept.len() < text.len() { "…" } else { "" }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { origin, message, hint, excerpt, others } = &*self.0;
        match excerpt {
            None => write!(f, "{origin}: {message}")?,
            Some(Excerpt { line, column, before, marked, after }) => {
                let indent = " ".repeat(before.chars().count());
                let carets = "^".repeat(marked.chars().count().max(1));
                write!(
                    f,
                    "{origin}:{line}:{column}: {message}\n{line:>5} | {before}{marked}{after}\n      | {indent}{carets}"
                )?;
            }
        }
        hint.iter().try_for_each(|hint| write!(f, "\n hint: {hint}"))?;
        others.iter().take(Self::MAX_LISTED - 1).try_for_each(|other| write!(f, "\n{other}"))?;
        if others.len() == Self::MAX_LISTED {
            f.write_str("\nThere are more mistakes; mend these first.")?;
        }
        Ok(())
    }
}

/// `Debug` matches `Display`, because it is what Rust prints when `main` returns this error.
impl fmt::Debug for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for InputError {}

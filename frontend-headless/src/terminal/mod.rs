//! What is shown to a person at a terminal: tables, progress and warnings.

pub(crate) mod console;
pub(crate) mod progress;
pub(crate) mod table;
pub(crate) mod warnings;

pub(crate) use warnings::warn;

/// Writes a number with its noun, as in `1 tick` and `1,200 ticks`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", leveret_host::text::grouped(number), if number == 1 { "" } else { "s" })
}

//! Tables for a terminal.

use std::io::{self, Write};

/// The first `words` columns are set to the left, and the rest to the right.
pub(crate) fn print(
    out: &mut dyn Write,
    titles: &[&str],
    words: usize,
    rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let rows: Vec<Vec<String>> =
        [titles.iter().map(|&title| title.into()).collect()].into_iter().chain(rows).collect();
    let widths: Vec<_> = (0..titles.len())
        .map(|column| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|cell| cell.chars().count())
                .fold(0, usize::max)
        })
        .collect();
    rows.iter().try_for_each(|row| print_row(out, row, words, &widths))
}

pub(crate) fn print_row(
    out: &mut dyn Write,
    cells: &[String],
    words: usize,
    widths: &[usize],
) -> io::Result<()> {
    for (column, (cell, &width)) in cells.iter().zip(widths).enumerate() {
        if column < words {
            write!(out, "  {cell:width$}")?
        } else {
            write!(out, "  {cell:>width$}")?
        }
    }
    writeln!(out)
}

//! Cuts a spreadsheet's text into rows and cells.

use std::io::Cursor;

use csv::{Position, ReaderBuilder};

const MAX_COLUMNS: usize = 1024;
pub(super) const LINE_ENDS: [char; 2] = ['\r', '\n'];

pub(super) struct Row {
    /// Rows are numbered as a spreadsheet shows them.
    pub number: usize,
    pub cells: Vec<String>,
    pub has_several_lines: bool,
    /// The cell in this column opens a quote that is never closed. The row ends before it.
    pub unclosed_quote: Option<usize>,
}

/// Reads the rows that are not empty. `text` must end with a line end.
pub(super) fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(Cursor::new(text));
    let mut rest = text;
    let mut number = 1;
    let all = std::iter::from_fn(move || {
        // The reader would pass over empty lines, so they are counted here.
        let start = rest.trim_start_matches(LINE_ENDS);
        let gap = &rest[..rest.len() - start.len()];
        number += gap.len() - gap.matches("\r\n").count();

        // Reading from text, with rows of any length, cannot fail.
        let offset = text.len() - start.len();
        let mut position = Position::new();
        reader.seek(position.set_byte(offset as u64).clone()).ok()?;
        let record = reader.records().next()?.ok()?;
        let raw = text.get(offset..reader.position().byte() as usize)?;
        let unclosed_quote = record.iter().position(|cell| has_swallowed_lines(cell, raw));
        // After an unclosed quote, the next line is taken for a row of its own.
        let length = match unclosed_quote {
            Some(_) => raw.find(LINE_ENDS)?,
            None => raw.trim_end_matches(LINE_ENDS).len(),
        };
        rest = &start[length..];
        let cells = record.iter().take(unclosed_quote.unwrap_or(MAX_COLUMNS));
        Some(Row {
            number,
            has_several_lines: raw[..length].contains(LINE_ENDS),
            cells: cells.map(|cell| cell.trim().into()).collect(),
            unclosed_quote,
        })
    });
    all.filter(|row| row.unclosed_quote.is_some() || row.cells.iter().any(|cell| !cell.is_empty()))
}

/// The reader forgives a quote that is left open, and runs on into the following lines. A cell of
/// several lines is sound only if it stands whole between two quotes.
fn has_swallowed_lines(cell: &str, raw: &str) -> bool {
    let is_quoted = |text: &str| raw.contains(&format!("\"{}\"", text.replace('"', "\"\"")));
    // Spaces after the closing quote become part of the cell.
    cell.contains(LINE_ENDS) && !is_quoted(cell) && !is_quoted(cell.trim_end_matches(' '))
}

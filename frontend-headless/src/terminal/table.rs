//! Indented tables with no borders, which stay aligned when names have wide letters.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, Table, Width, presets};

const INDENT: u16 = 2;

/// How a table's columns are aligned and spaced.
pub(crate) struct Layout {
    text_columns: usize,
    gap: u16,
    min_widths: Vec<u16>,
}

impl Layout {
    /// Aligns the first `text_columns` to the left, and the rest, which hold numbers, to the right.
    pub(crate) fn new(text_columns: usize) -> Self {
        Self { text_columns, gap: 2, min_widths: Vec::new() }
    }

    /// Sets the number of spaces between two columns.
    pub(crate) fn with_gap(self, gap: u16) -> Self {
        Self { gap, ..self }
    }

    /// Sets the least width of each column.
    pub(crate) fn with_min_widths(self, min_widths: impl Into<Vec<u16>>) -> Self {
        Self { min_widths: min_widths.into(), ..self }
    }

    /// Makes each column as wide as these rows need, so that rows printed one at a time line up.
    pub(crate) fn with_room_for(self, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        self.with_min_widths(Table::new().add_rows(rows).column_max_content_widths())
    }

    pub(crate) fn print(
        &self,
        out: &mut dyn Write,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).add_rows(rows);
        for (index, column) in table.column_iter_mut().enumerate() {
            let padding = if index == 0 { INDENT } else { self.gap };
            column.set_padding((padding, 0));
            if index >= self.text_columns {
                column.set_cell_alignment(CellAlignment::Right);
            }
            if let Some(&width) = self.min_widths.get(index) {
                let padded = Width::Fixed(width.saturating_add(padding));
                column.set_constraint(ColumnConstraint::LowerBoundary(padded));
            }
        }
        table.lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }

    pub(crate) fn print_with_titles(
        &self,
        out: &mut dyn Write,
        titles: &[&str],
        rows: impl Iterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let titles = titles.iter().map(|&title| title.into()).collect();
        self.print(out, std::iter::once(titles).chain(rows))
    }
}

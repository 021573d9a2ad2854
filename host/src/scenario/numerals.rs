//! Numbers as spreadsheets write them, in any country.

/// These characters may separate thousands, as may a point or a comma.
const THOUSANDS_SEPARATORS: [char; 5] = [' ', '\u{A0}', '\u{202F}', '\'', '’'];

/// A sheet's style is its decimal mark, if its cells show which that is.
#[derive(Clone, Copy)]
pub(super) struct NumberStyle(Option<char>);

enum DecimalMark {
    /// The cell has this decimal mark, or none.
    Certain(Option<char>),
    /// The mark could separate decimals or thousands, as in `1,250`.
    Ambiguous(char),
}

fn other(mark: char) -> char {
    if mark == ',' { '.' } else { ',' }
}

fn decimal_mark(cell: &str) -> DecimalMark {
    let Some((at, mark)) = cell.char_indices().rfind(|&(_, letter)| letter == ',' || letter == '.')
    else {
        return DecimalMark::Certain(None);
    };
    let before = cell[..at].trim_start_matches(['+', '-']);
    let after = &cell[at + 1..];
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if before.contains(mark) {
        DecimalMark::Certain(Some(other(mark)))
    } else if (1..=3).contains(&before.len())
        && !before.starts_with('0')
        && after.len() == 3
        && are_digits(before)
        && are_digits(after)
    {
        DecimalMark::Ambiguous(mark)
    } else {
        DecimalMark::Certain(Some(mark))
    }
}

impl NumberStyle {
    /// Infers the style from the cells. In a comma-separated sheet the decimal mark is a point,
    /// unless a cell shows otherwise.
    pub(super) fn of<'a>(
        cells: impl Iterator<Item = &'a str> + Clone,
        has_comma_between_cells: bool,
    ) -> Self {
        let is_shown = |mark: char| {
            cells
                .clone()
                .any(|cell| matches!(decimal_mark(cell), DecimalMark::Certain(Some(sure)) if sure == mark))
        };
        let has_ambiguous_comma =
            cells.clone().any(|cell| matches!(decimal_mark(cell), DecimalMark::Ambiguous(',')));
        Self(match (is_shown('.'), is_shown(',')) {
            (true, false) => Some('.'),
            (false, true) => Some(','),
            (false, false) if has_comma_between_cells && !has_ambiguous_comma => Some('.'),
            _ => None,
        })
    }

    /// Rewrites a number as a scenario would spell it. Other text is left for the scenario's reader
    /// to judge.
    pub(super) fn plain(self, cell: &str, is_share: bool) -> Result<String, String> {
        if let Some(percent) = cell.strip_suffix('%').filter(|_| is_share) {
            return self.plain(percent.trim_end(), false).map(|number| number + "e-2");
        } else if !cell
            .starts_with(|letter: char| letter.is_ascii_digit() || "+-.,".contains(letter))
        {
            return Ok(cell.into());
        }
        let mark = match decimal_mark(cell) {
            DecimalMark::Certain(mark) => mark.unwrap_or('.'),
            DecimalMark::Ambiguous(mark) => self.0.ok_or_else(|| {
                format!("`{cell}` could be {} or a number with decimals; write thousands with no mark, or decimals with a fourth place", cell.replace(mark, ""))
            })?,
        };
        let (whole, fraction) = cell.split_once(mark).unwrap_or((cell, ""));
        let groups: Vec<&str> = whole
            .split(|letter| letter == other(mark) || THOUSANDS_SEPARATORS.contains(&letter))
            .collect();
        if groups[1..].iter().any(|group| group.len() != 3) {
            return Err(format!("`{cell}` is not a number"));
        }
        Ok(groups.concat() + if fraction.is_empty() { "" } else { "." } + fraction)
    }
}

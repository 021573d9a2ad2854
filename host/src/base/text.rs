//! Numbers and users' names as text that is safe to print.

use std::fmt::Write;
use std::io;

use leveret_core::Fixed;

/// Escapes every character that could control a terminal, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if can_control_terminal(letter) {
            shown.extend(letter.escape_default())
        } else {
            shown.push(letter)
        }
    }
    shown
}

/// Says whether this is a control character, or one that changes the direction of later text.
fn can_control_terminal(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The file's name at the end of a path, whichever system wrote it.
pub(crate) fn last_part(path: &str) -> &str {
    let start = path.bytes().rposition(|byte| matches!(byte, b'/' | b'\\'));
    &path[start.map_or(0, |slash| slash + 1)..]
}

/// Makes a name safe for a spreadsheet, which would take a leading `=`, `+`, `-` or `@` for a
/// formula. The result is [`printable`], and is not yet quoted.
#[doc(hidden)]
pub fn spreadsheet_text(name: &str) -> String {
    let guard = if name.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(name))
}

/// Makes a CSV writer that also quotes cells with a semicolon, since spreadsheets in many
/// countries split on that.
pub(crate) fn csv_writer<W: io::Write>(out: W) -> csv::Writer<W> {
    // The writer quotes any cell that holds its comment character.
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(out)
}

/// Joins cells into one line of CSV, with its line end. Pass each of a user's names through
/// [`spreadsheet_text`] first.
#[doc(hidden)]
pub fn csv_line(cells: &[String]) -> String {
    const IN_MEMORY: &str = "one row of text can always be written to memory";
    let mut writer = csv_writer(Vec::new());
    writer.write_record(cells).expect(IN_MEMORY);
    String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
}

/// Turns a name into one cell of CSV: its [`spreadsheet_text`], in quotes if it needs them.
pub fn csv_cell(name: &str) -> String {
    // A line of one empty cell is written as `""`, to tell it from an empty line.
    if name.is_empty() {
        return String::new();
    }
    csv_line(&[spreadsheet_text(name)]).trim_end_matches('\n').into()
}

/// Replaces every character of JSON that could control a terminal with its JSON escape.
pub fn printable_json(json: &str) -> String {
    json.chars()
        .map(|letter| {
            if can_control_terminal(letter) {
                format!("\\u{:04x}", u32::from(letter))
            } else {
                letter.into()
            }
        })
        .collect()
}

/// Formats a length as an exact decimal.
pub fn exact(length: Fixed) -> String {
    const ONE_STEP_IN_TRILLIONTHS: u64 = 244_140_625;
    let bits = length.to_bits().unsigned_abs();
    let mut text = format!("{}{}", if length < 0 { "-" } else { "" }, bits >> Fixed::FRAC_NBITS);
    let fraction = u64::from(bits % (1 << Fixed::FRAC_NBITS)) * ONE_STEP_IN_TRILLIONTHS;
    if fraction > 0 {
        let _ = write!(text, ".{fraction:012}");
        text.truncate(text.trim_end_matches('0').len());
    }
    text
}

/// Formats a whole number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_written_in_full() {
        let written = [Fixed::DELTA, Fixed::lit("-2.5"), Fixed::lit("100"), Fixed::MIN].map(exact);
        assert_eq!(written, ["0.000244140625", "-2.5", "100", "-524288"]);
    }

    #[test]
    fn a_cell_stays_one_cell_of_text() {
        for (name, cell) in [
            ("", ""),
            ("blue #1", "blue #1"),
            ("=1+1", "'=1+1"),
            ("a;b", "\"a;b\""),
            ("-a,\"b\"", "\"'-a,\"\"b\"\"\""),
            ("a\nb", "a\\nb"),
        ] {
            assert_eq!(csv_cell(name), cell);
        }
    }

    #[test]
    fn escapes_do_not_reach_the_terminal() {
        assert_eq!(printable("\u{1b}[2J兔\n\u{9b}"), r"\u{1b}[2J兔\n\u{9b}");
    }
}

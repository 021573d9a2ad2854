//! Parses TOML, with hints for common typing mistakes.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::Fault;

pub(super) fn parse(text: &str) -> Result<Spanned<DeValue<'_>>, Fault> {
    if parser_bytes(text) >= MAX_PARSER_BYTES {
        let message = "this has millions of keys and values, which is more than any scenario needs";
        return Err(Fault::new(0..0, message));
    }
    let document = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        let start = text.floor_char_boundary(span.start);
        let line = text[text[..start].rfind('\n').map_or(0, |newline| newline + 1)..]
            .split('\n')
            .next()
            .unwrap_or("");
        let hint = hint_for(line.trim_end_matches('\r'), error.message());
        Fault::new(span, format!("this is not valid TOML: {}", error.message()))
            .hint(hint.map(String::from))
    })?;
    Ok(Spanned::new(0..0, DeValue::Table(document.into_inner())))
}

/// A text is refused if its [`parser_bytes`] reach this limit. The manual states both.
const MAX_PARSER_BYTES: u64 = 1 << 30;

/// Estimates the memory that the parser needs for a text. Each value takes hundreds of bytes, so
/// the length of the text alone does not bound it.
fn parser_bytes(text: &str) -> u64 {
    let cost = |byte: u8| match byte {
        b'[' | b'{' | b'.' => 650,
        b',' | b'=' => 250,
        b'\n' => 56,
        _ => 8,
    };
    text.bytes().map(cost).sum()
}

/// Each letter is sought as a list of one, since `contains(char)` would add a text search to the page's module.
fn hint_for(line: &str, message: &str) -> Option<&'static str> {
    let value = line.split_once('=').map(|(_, value)| value.split('#').next().unwrap_or("").trim());
    let is_number_with = |mark: char| {
        value.is_some_and(|value| {
            value.contains([mark])
                && value.chars().all(|c| c == mark || c.is_ascii_digit() || matches!(c, '-' | '.'))
        })
    };
    if line.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        Some("use straight quotes (\"), not the curly ones that word processors put in")
    } else if line.contains(['\u{A0}', '\u{202F}', '\u{200B}']) {
        Some("this line has a no-break or invisible space; type its spaces again")
    } else if line.contains(['−', '–']) {
        Some("use a plain hyphen (-) as a minus sign")
    } else if line.contains(['\r']) {
        Some("its lines end in a lone carriage return; save it with LF or CRLF line ends")
    } else if is_number_with(',') {
        Some(
            "a number takes no comma: write a decimal with a point (0.5), thousands as 5000 or 5_000, and a list in [brackets]",
        )
    } else if is_number_with(' ') {
        Some("a number takes no spaces: write 5000 or 5_000")
    } else if message.starts_with("duplicate key") && line.trim_start().starts_with('[') {
        Some("a table may appear once; each army goes under [[armies]], with two brackets")
    } else if value.is_some_and(|value| value.starts_with('.')) {
        Some("a decimal needs a digit before its point, as in 0.5")
    } else if value.is_some_and(|value| {
        value.starts_with(|letter: char| letter.is_ascii_alphabetic() || !letter.is_ascii())
    }) && !message.starts_with("duplicate")
    {
        Some("put a word in quotes, as in order = \"charge\"")
    } else if value.is_none() && line.trim_start().starts_with('[') && !line.is_ascii() {
        Some("put a name with letters beyond A to Z in quotes, as in [kinds.\"lièvre\"]")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_on_values_is_where_the_manual_says() {
        // A comment is cheap to parse, and its commas count like any others.
        let commas = |count: usize| format!("#{}", ",".repeat(count));
        assert!(parse(&commas(4_294_967)).is_ok());
        assert!(parse(&commas(4_294_968)).is_err());
    }
}

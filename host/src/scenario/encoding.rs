//! Decodes a file's bytes as UTF-8 or UTF-16.

use std::borrow::Cow;

use super::definition::Scenario;
use crate::base::InputError;

pub(super) fn check_size(origin: &str, bytes: usize) -> Result<(), InputError> {
    if bytes > Scenario::MAX_BYTES {
        return Err(InputError::new(
            origin,
            "a scenario or a table may be at most 16 MiB, and this is larger",
        ));
    }
    Ok(())
}

/// The text of a scenario file. Errors name `origin` as the file.
pub fn decode<'a>(origin: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, InputError> {
    check_size(origin, bytes.len())?;
    if bytes.starts_with(b"LVRX") {
        return Err(InputError::new(
            origin,
            "this is an export, for firmware to load; give the scenario that it was made from",
        ));
    }
    let unreadable = |readable: &str, encoding: &str| {
        let error = InputError::new(origin, format!("the text here is not valid {encoding}"));
        error
            .at(readable, readable.len()..readable.len())
            .with_hint(Some("save the file as UTF-8".into()))
    };
    // Every scenario starts with an ASCII character, so UTF-16 shows even with no byte-order mark.
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ if bytes.iter().take(64).any(|&byte| byte == 0) => {
            return Err(InputError::new(origin, "this is not a scenario, a save or a recording"));
        }
        _ => {
            let readable = || bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            return str::from_utf8(bytes)
                .map(Cow::Borrowed)
                .map_err(|_| unreadable(readable(), "UTF-8"));
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| unreadable(&text, "UTF-16"))?);
    }
    if odd_byte.is_empty() { Ok(Cow::Owned(text)) } else { Err(unreadable(&text, "UTF-16")) }
}

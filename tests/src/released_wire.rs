//! The messages that released servers and clients send.
//!
//! Each line of `formats/wire-1.txt` is a message's name, and its bytes in hexadecimal.

use data_encoding::HEXLOWER;

const RELEASED: &str = include_str!("../formats/wire-1.txt");

/// Returns the bytes of the message with this name.
pub fn message(name: &str) -> Vec<u8> {
    let line = RELEASED.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    let digits = line.unwrap_or_else(|| panic!("no message is named {name}"));
    HEXLOWER.decode(digits.as_bytes()).unwrap()
}

/// Panics unless `now` starts with the released bytes, since a message may only grow at its end.
#[track_caller]
pub fn assert_released(name: &str, now: &[u8]) {
    let released = message(name);
    let start = &now[..released.len().min(now.len())];
    assert_eq!(HEXLOWER.encode(start), HEXLOWER.encode(&released), "{name} has changed");
}

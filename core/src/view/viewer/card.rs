//! Text on a dark card, as the panels show it.

use crate::view::render::{Area, Colour, Pen, TextStyle};

pub(super) const PANEL: Colour = Colour::hex(0x12_1714);
pub(super) const TEXT: Colour = Colour::hex(0xEE_F0E8);
pub(super) const FAINT: Colour = Colour::hex(0x9C_A894);
pub(super) const ACCENT: Colour = Colour::hex(0xC8_FF9B);
pub(super) const WARNING: Colour = Colour::hex(0xFF_B4A0);
/// No more lines than this come of wrapping, which bounds the work.
const MOST_LINES: usize = 48;

/// A card's text is a function that shows its argument each line, with its colour.
pub(super) type Lines<'a> = &'a dyn Fn(&mut dyn FnMut(Colour, &str));

/// The margin on each side of a card's text.
fn padding(style: TextStyle) -> i32 {
    style.size() * 4 / 7
}

/// Draws lines of text on a dark card. A tab parts a line into two columns.
///
/// `place` takes the card's size, and returns its top left corner. The result is the area that it covers.
pub(super) fn card(
    pen: &mut Pen<'_>,
    style: TextStyle,
    place: &dyn Fn(i32, i32) -> (i32, i32),
    lines: Lines<'_>,
) -> Area {
    let pad = padding(style);
    let mut count = 0;
    let mut indent = 0;
    let mut widest = 0;
    let mut widest_second = 0;
    lines(&mut |_, line| {
        count += 1;
        match line.split_once('\t') {
            Some((first, second)) => {
                indent = indent.max(style.width(first) + 2 * pad);
                widest_second = widest_second.max(style.width(second));
            }
            None => widest = widest.max(style.width(line)),
        }
    });
    if count == 0 {
        return Area::new(0, 0, 0, 0);
    }
    let line_height = style.size() * 10 / 7;
    let width = widest.max(indent + widest_second) + 2 * pad;
    let height = count * line_height + pad + pad / 4;
    let (x, y) = place(width, height);
    let area = Area::new(x, y, width, height);
    pen.shade(area, PANEL, 224);
    let mut y = y + pad;
    lines(&mut |colour, line| {
        for (column, left) in line.split('\t').zip([0, indent]) {
            pen.write(x + pad + left, y, style, colour, column);
        }
        y += line_height;
    });
    area
}

/// Shows `show` the lines of a text, broken so that their card is at most `width` across. A line
/// breaks at a space if it has one.
pub(super) fn wrap(
    text: &str,
    most_lines: usize,
    style: TextStyle,
    width: i32,
    show: &mut dyn FnMut(&str),
) {
    let room = i64::from(width - 2 * padding(style)).max(0);
    let mut left = MOST_LINES;
    for mut rest in text.lines().take(most_lines) {
        while left > 0 {
            let mut line = rest;
            let mut next = "";
            // Letters differ in width, so the share that fits is a guess. Each guess is shorter than the last.
            while let too_wide @ 1.. = i64::from(style.width(line)) - room
                && let letters @ 2.. = line.chars().count() as i64
            {
                (line, next) =
                    split_line(rest, (letters * room / (room + too_wide)).max(1) as usize);
            }
            show(line);
            left -= 1;
            rest = next;
            if rest.is_empty() {
                break;
            }
        }
    }
}

/// The part of a line that fits in this many columns, and the rest.
fn split_line(line: &str, columns: usize) -> (&str, &str) {
    let Some((end, next)) = line.char_indices().nth(columns) else { return (line, "") };
    let space = if next == ' ' { Some(end) } else { line[..end].rfind(' ') };
    match space.filter(|&space| space > 0) {
        Some(space) => (&line[..space], &line[space + 1..]),
        None => line.split_at(end),
    }
}

#[cfg(test)]
mod tests {
    use std::borrow::ToOwned;
    use std::vec::Vec;

    use super::*;
    use crate::view::render::Font;

    #[test]
    fn text_breaks_at_spaces_and_loses_no_letter() {
        let style = Font::SMALL.at(7);
        let width = style.width("12345678") + 2 * padding(style);
        let text = "add rules_version = 2\n\nlièvre à gauche\nleft out";
        let mut lines = Vec::new();
        wrap(text, 3, style, width, &mut |line| lines.push(line.to_owned()));
        assert_eq!(lines, ["add", "rules_ve", "rsion =", "2", "", "lièvre à", "gauche"]);
    }
}

//! Text on a dark card, as the panels show it.

use crate::view::render::{Area, Colour, Pen};

pub(super) const PANEL: Colour = Colour::hex(0x12_1714);
/// A card has this many pixels on each side of its text, at the least scale.
const PAD: i32 = 4;
/// No more lines than this come of wrapping, which bounds the work.
const MOST_LINES: usize = 48;

/// Draws lines of text on a dark card. `place` takes the card's size, and returns its top left
/// corner. The result is the area that it covers.
pub(super) fn card<T: AsRef<str>>(
    pen: &mut Pen<'_>,
    scale: u8,
    place: impl Fn(i32, i32) -> (i32, i32),
    lines: impl Iterator<Item = (Colour, T)> + Clone,
) -> Area {
    let mut count = 0;
    let mut widest = 0;
    for (_, line) in lines.clone() {
        count += 1;
        widest = widest.max(Pen::text_width(line.as_ref(), scale));
    }
    if count == 0 {
        return Area::new(0, 0, 0, 0);
    }
    let pad = PAD * i32::from(scale);
    let line_height = 10 * i32::from(scale);
    let width = widest + 2 * pad;
    let height = count * line_height + pad + i32::from(scale);
    let (x, y) = place(width, height);
    let area = Area::new(x, y, width, height);
    pen.shade(area, PANEL, 224);
    for (row, (colour, line)) in (0..).zip(lines) {
        pen.text(x + pad, y + pad + row * line_height, scale, colour, line.as_ref());
    }
    area
}

/// The lines of a text, broken so that their card is at most `width` across. A line breaks at a
/// space if it has one.
pub(super) fn wrapped(
    text: &str,
    most_lines: usize,
    scale: u8,
    width: i32,
) -> impl Iterator<Item = &str> + Clone {
    let columns = ((width - 2 * PAD * i32::from(scale)) / Pen::text_width(" ", scale)).max(1);
    text.lines()
        .take(most_lines)
        .flat_map(move |line| {
            let first = split_line(line, columns as usize);
            core::iter::successors(Some(first), move |&(_, rest)| {
                (!rest.is_empty()).then(|| split_line(rest, columns as usize))
            })
            .map(|(shown, _)| shown)
        })
        .take(MOST_LINES)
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
    use super::*;

    #[test]
    fn text_breaks_at_spaces_and_loses_no_letter() {
        let width = Pen::text_width("12345678", 1) + 2 * PAD;
        let lines = wrapped("add rules_version = 2\n\nlièvre à gauche\nleft out", 3, 1, width);
        assert!(lines.eq(["add", "rules_ve", "rsion =", "2", "", "lièvre à", "gauche"]));
    }
}

//! Draws the card that ends a game in a window: who won, what each side lost, and the chart.

use leveret_core::Scene;
use leveret_core::render::{Area, Pen, TextStyle, Theme};

use super::colours::{FAINT, PANEL, TEXT};
use crate::pictures::Strengths;

/// The title and the verdict take this many lines of the text.
const HEADING_LINES: usize = 3;

pub(super) struct ResultCard<'a> {
    pub scene: &'a dyn Scene,
    pub theme: &'a dyn Theme,
    /// The [result](super::panels::PlayPanels::result) as text.
    pub text: &'a str,
    pub strengths: Option<&'a Strengths>,
    /// The card covers the viewer's notice, so it repeats the first line at its foot.
    pub notice: &'a str,
    pub style: TextStyle,
}

impl ResultCard<'_> {
    /// Draws the card over the middle of `room`. The chart goes beside the losses, or on a narrow screen below them.
    pub(super) fn draw(&self, pen: &mut Pen<'_>, room: Area) {
        let em = self.style.size();
        let width = room.width().min(68 * em);
        let card = Area::new(room.x() + (room.width() - width) / 2, room.y(), width, room.height());
        pen.fill(card, PANEL);
        let inner = card.grown(-2 * em);
        let foot = Area::new(inner.x(), inner.y() + inner.height(), inner.width(), 2 * em);
        pen.write_centred(foot, self.style, TEXT, self.notice.lines().next().unwrap_or_default());
        let top = self.draw_heading(pen, inner) + em;
        let height = inner.y() + inner.height() - top;
        let (table, chart) = if width < 44 * em {
            let half = |top: i32| Area::new(inner.x(), top, inner.width(), height / 2);
            (half(top), half(top + height / 2))
        } else {
            (
                Area::new(inner.x(), top, 19 * em, height),
                Area::new(inner.x() + 22 * em, top, inner.width() - 22 * em, height),
            )
        };
        self.draw_losses(pen, table);
        let settings = self.scene.settings();
        let colours: Vec<_> =
            settings.factions().iter().map(|faction| self.theme.faction_colour(faction)).collect();
        if let Some(strengths) = self.strengths {
            strengths.draw(
                pen,
                chart,
                self.style.with_size(em * 6 / 7),
                settings.ticks_per_second(),
                &colours,
            );
        }
    }

    /// Returns how far down it reaches.
    fn draw_heading(&self, pen: &mut Pen<'_>, inner: Area) -> i32 {
        let em = self.style.size();
        let looks: [_; HEADING_LINES] = [(2 * em, TEXT), (em, FAINT), (em, FAINT)];
        let mut y = inner.y();
        for (line, (size, colour)) in self.text.lines().zip(looks) {
            pen.write_centred(
                Area::new(inner.x(), y, inner.width(), size),
                self.style.with_size(size),
                colour,
                line,
            );
            y += size * 10 / 7;
        }
        y
    }

    /// The table is written smaller if it has more rows than there is room for.
    fn draw_losses(&self, pen: &mut Pen<'_>, area: Area) {
        let rows: Vec<Vec<_>> =
            self.text.lines().skip(HEADING_LINES).map(|row| row.split('\t').collect()).collect();
        let line_height =
            (area.height() / rows.len().max(1) as i32).min(self.style.size() * 12 / 7);
        let style = self.style.with_size(self.style.size().min(line_height * 4 / 5));
        let mut factions = self.scene.settings().factions().iter();
        let mut y = area.y();
        for (index, row) in rows.iter().enumerate() {
            let (indent, colour) = match row.get(3).and_then(|_| factions.next()) {
                // A faction that fog hides has no kinds.
                Some(_) if rows.get(index + 1).is_none_or(|next| next.len() == row.len()) => {
                    continue;
                }
                Some(faction) => (0, self.theme.faction_colour(faction).mixed(TEXT, 60)),
                None => (style.size(), TEXT),
            };
            pen.write(area.x() + indent, y, style, colour, &format!("{:.16}", row[0]));
            for (cell, quarters) in row[1..].iter().zip([3, 4]) {
                pen.write(
                    area.x() + area.width() * quarters / 4 - style.width(cell),
                    y,
                    style,
                    colour,
                    cell,
                );
            }
            y += line_height;
        }
    }
}

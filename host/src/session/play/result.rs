//! The card that ends a game: who won, what each side lost, and the chart.

use leveret_core::render::{Area, Pen, TextStyle, Theme};
use leveret_core::{FactionId, Scene};

use super::colours::{ACCENT, FAINT, HOSTILE, PANEL, TEXT};
use crate::base::text::grouped;
use crate::report::Tally;

pub(super) struct ResultCard<'a> {
    pub scene: &'a dyn Scene,
    pub theme: &'a dyn Theme,
    pub player: FactionId,
    pub tally: Option<&'a Tally>,
    /// The tick, the score and the hash.
    pub verdict: &'a str,
    pub style: TextStyle,
}

impl ResultCard<'_> {
    /// Draws the card over the middle of `room`. The chart goes beside the losses, or on a narrow screen below them.
    pub(super) fn draw(&self, pen: &mut Pen<'_>, room: Area) {
        let em = self.style.size();
        let width = room.width().min(68 * em);
        let card = Area::new(room.x() + (room.width() - width) / 2, room.y(), width, room.height());
        pen.fill(card, PANEL);
        let inner = card.grown(-em);
        let top = self.draw_heading(pen, inner) + em;
        let Some(tally) = self.tally else { return };
        let height = inner.y() + inner.height() - top;
        let (table, chart) = if width < 40 * em {
            (
                Area::new(inner.x(), top, inner.width(), height / 2),
                Area::new(inner.x(), top + height / 2, inner.width(), height / 2),
            )
        } else {
            (
                Area::new(inner.x(), top, 19 * em, height),
                Area::new(inner.x() + 21 * em, top, inner.width() - 21 * em, height),
            )
        };
        self.draw_losses(pen, table, tally);
        let colours: Vec<_> = self
            .scene
            .settings()
            .factions()
            .iter()
            .map(|faction| self.theme.faction_colour(faction))
            .collect();
        let ticks_per_second = self.scene.settings().ticks_per_second();
        tally.strengths.draw(
            pen,
            chart,
            self.style.with_size(em * 6 / 7),
            ticks_per_second,
            &colours,
        );
    }

    /// Returns how far down it reaches.
    fn draw_heading(&self, pen: &mut Pen<'_>, inner: Area) -> i32 {
        let em = self.style.size();
        let winners = self.scene.outcome().map(|outcome| outcome.winners()).unwrap_or_default();
        let (title, colour) = match winners.iter().next() {
            None => ("A draw".into(), TEXT),
            Some(_) if winners.contains(self.player) => {
                (format!("Victory for {}", self.theme.faction_name(self.player)), ACCENT)
            }
            Some(winner) => (format!("Defeat: {} wins", self.theme.faction_name(winner)), HOSTILE),
        };
        let mut y = inner.y() + 5 * em / 2;
        pen.write_centred(
            Area::new(inner.x(), inner.y(), inner.width(), 2 * em),
            self.style.with_size(2 * em),
            colour,
            &title,
        );
        for line in self.verdict.lines() {
            pen.write_centred(Area::new(inner.x(), y, inner.width(), em), self.style, FAINT, line);
            y += em * 10 / 7;
        }
        y
    }

    /// The table is written smaller if it has more rows than there is room for.
    fn draw_losses(&self, pen: &mut Pen<'_>, area: Area, tally: &Tally) {
        let factions = || {
            self.scene
                .settings()
                .factions()
                .iter()
                .filter(|&faction| tally.kinds_of(faction).next().is_some())
        };
        let rows: usize = factions().map(|faction| 1 + tally.kinds_of(faction).count()).sum();
        let line_height = (area.height() / rows.max(1) as i32).min(self.style.size() * 12 / 7);
        let style = self.style.with_size(self.style.size().min(line_height * 4 / 5));
        let mut y = area.y();
        let mut row = |indent: i32, colour, name: &str, lost: &str, left: &str| {
            pen.write(area.x() + indent, y, style, colour, &format!("{name:.16}"));
            for (text, quarters) in [(lost, 3), (left, 4)] {
                pen.write(
                    area.x() + area.width() * quarters / 4 - style.width(text),
                    y,
                    style,
                    colour,
                    text,
                );
            }
            y += line_height;
        };
        for faction in factions() {
            row(
                0,
                self.theme.faction_colour(faction).mixed(TEXT, 60),
                self.theme.faction_name(faction),
                "lost",
                "left",
            );
            for (id, lost, left) in tally.kinds_of(faction) {
                let name = self.scene.kind(id).map_or("", |kind| self.theme.kind_name(id, &kind));
                row(style.size(), TEXT, name, &grouped(lost.into()), &grouped(left.into()));
            }
        }
    }
}

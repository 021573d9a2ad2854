//! A sweep's win rates as a picture: lines for one key, and a grid of colours for two.

use leveret_core::FactionId;
use leveret_core::render::{Area, Colour, Pen, Picture, TextStyle, Theme};
use leveret_host::pictures::system_font;
use leveret_host::{Sweep, WinRate};

use super::points::SweepPoints;
use super::summary::Summary;

const BACKGROUND: Colour = Colour::hex(0x26_2C26);
const GRID_LINE: Colour = Colour::hex(0x46_5044);
const TEXT: Colour = Colour::hex(0xEE_F0E8);

pub(super) struct Chart<'a> {
    screen: Area,
    sweeps: &'a [Sweep],
    /// There is one row for each point that was reached, with one rate for each faction.
    rates: Vec<Vec<WinRate>>,
    theme: &'a dyn Theme,
    style: TextStyle,
    /// An em is room for any one letter, in pixels.
    em: i32,
    plot: Area,
}

impl<'a> Chart<'a> {
    pub(super) fn new(
        points: &SweepPoints<'a>,
        summaries: &[Summary],
        theme: &'a dyn Theme,
        (width, height): (u16, u16),
    ) -> Self {
        let screen = Area::new(0, 0, width.into(), height.into());
        let style = system_font().at((width / 72).clamp(11, 36));
        let labels = points
            .sweeps
            .get(1)
            .map_or(4, |second| second.values().iter().map(String::len).fold(0, usize::max));
        let em = style.size() * 6 / 7;
        let left = labels as i32 + 3;
        let plot = Area::new(
            left * em,
            7 * em,
            screen.width() - (left + 2) * em,
            screen.height() - 13 * em,
        );
        Self {
            screen,
            sweeps: points.sweeps,
            rates: summaries.iter().map(|summary| summary.win_rates().collect()).collect(),
            theme,
            style,
            em,
            plot,
        }
    }

    fn colour(&self, faction: usize) -> Colour {
        self.theme.faction_colour(FactionId::new(faction as u8))
    }

    fn write_centred(&self, pen: &mut Pen<'_>, x: i32, y: i32, colour: Colour, text: &str) {
        pen.write(x - self.style.width(text) / 2, y - self.em / 2, self.style, colour, text);
    }

    fn label_row(&self, pen: &mut Pen<'_>, y: i32, text: &str) {
        self.write_centred(
            pen,
            self.plot.x() - self.em - self.style.width(text) / 2,
            y,
            TEXT,
            text,
        );
    }

    /// Returns one cell of the plot. Columns are the first key's values, and rows count upwards.
    fn cell(&self, column: usize, row: usize, rows: usize) -> Area {
        let x = |column: usize| {
            self.plot.x() + column as i32 * self.plot.width() / self.sweeps[0].values().len() as i32
        };
        let y = |row: usize| self.plot.y() + (rows - row) as i32 * self.plot.height() / rows as i32;
        Area::new(x(column), y(row + 1), x(column + 1) - x(column), y(row) - y(row + 1))
    }

    fn draw_lines(&self, pen: &mut Pen<'_>) {
        let y_of =
            |share: f64| self.plot.y() + ((1.0 - share) * f64::from(self.plot.height())) as i32;
        for percent in (0..=100).step_by(25) {
            let y = y_of(f64::from(percent) / 100.0);
            pen.fill(Area::new(self.plot.x(), y, self.plot.width(), 1), GRID_LINE);
            self.label_row(pen, y, &format!("{percent}%"));
        }
        for (point, rates) in self.rates.iter().enumerate() {
            for (faction, rate) in rates.iter().enumerate() {
                let x_of = |point: usize| middle(self.cell(point, 0, 1)).0;
                let here = (x_of(point), y_of(rate.rate));
                let before = point.saturating_sub(1);
                let width = self.em.min(self.cell(point, 0, 1).width()).max(1);
                pen.shade(
                    Area::new(
                        here.0 - width / 2,
                        y_of(rate.high),
                        width,
                        y_of(rate.low) - y_of(rate.high),
                    ),
                    self.colour(faction),
                    90,
                );
                pen.line(
                    (x_of(before), y_of(self.rates[before][faction].rate)),
                    here,
                    (self.em / 6 + 1) as u8,
                    self.colour(faction),
                );
            }
        }
    }

    /// Fills each cell with the factions' colours, mixed in proportion to their wins.
    fn draw_cells(&self, pen: &mut Pen<'_>, values: &[String]) {
        for (point, rates) in self.rates.iter().enumerate() {
            let cell = self.cell(point / values.len(), point % values.len(), values.len());
            let mut colour = GRID_LINE;
            let mut weight = (1.0 - rates.iter().map(|rate| rate.rate).sum::<f64>()).max(0.0);
            for (faction, rate) in rates.iter().enumerate().filter(|(_, rate)| rate.rate > 0.0) {
                weight += rate.rate;
                colour = colour.mixed(self.colour(faction), (256.0 * rate.rate / weight) as u32);
            }
            pen.fill(cell, colour);
            if let Some(first) = rates
                .first()
                .filter(|_| cell.width() >= 4 * self.em && cell.height() >= 3 * self.em / 2)
            {
                let is_dark = colour.to_rgb()[1] < 72;
                self.write_centred(
                    pen,
                    middle(cell).0,
                    middle(cell).1,
                    if is_dark { TEXT } else { Colour::BLACK },
                    &format!("{:.0}%", 100.0 * first.rate),
                );
            }
        }
        for (row, value) in
            values.iter().enumerate().step_by(stride(values.len(), 2 * self.em, self.plot.height()))
        {
            self.label_row(pen, middle(self.cell(0, row, values.len())).1, value);
        }
    }
}

fn middle(area: Area) -> (i32, i32) {
    (area.x() + area.width() / 2, area.y() + area.height() / 2)
}

/// Returns the step between labelled values at which labels of `size` fit in `room`.
fn stride(values: usize, size: i32, room: i32) -> usize {
    values.div_ceil((room / size).max(1) as usize)
}

impl Picture for Chart<'_> {
    fn screen(&self) -> Area {
        self.screen
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let em = self.em;
        let first = &self.sweeps[0];
        let bottom = self.plot.y() + self.plot.height();
        pen.fill(self.screen, BACKGROUND);
        let mut x = pen.write(em, 3 * em / 2, self.style, TEXT, "wins:  ");
        let name = |faction: usize| {
            format!("{:.12}", self.theme.faction_name(FactionId::new(faction as u8)))
        };
        for faction in 0..self.rates.first().map_or(0, Vec::len) {
            pen.fill(Area::new(x, 3 * em / 2, em, em * 7 / 6), self.colour(faction));
            x = pen.write(x + 3 * em / 2, 3 * em / 2, self.style, TEXT, &name(faction)) + 2 * em;
        }
        let (remark, y_axis_title) = match self.sweeps.get(1) {
            Some(second) => {
                self.draw_cells(pen, second.values());
                (format!("(figures are for {})", name(0)), second.key())
            }
            None => {
                self.draw_lines(pen);
                ("(bars are 95% intervals)".into(), "win rate")
            }
        };
        pen.write(x, 3 * em / 2, self.style, TEXT, &remark);
        pen.write(em, 9 * em / 2, self.style, TEXT, y_axis_title);
        let widest = first.values().iter().map(String::len).fold(0, usize::max) as i32;
        for (column, value) in first.values().iter().enumerate().step_by(stride(
            first.values().len(),
            (widest + 2) * em,
            self.plot.width(),
        )) {
            self.write_centred(
                pen,
                middle(self.cell(column, 0, 1)).0,
                bottom + 3 * em / 2,
                TEXT,
                value,
            );
        }
        self.write_centred(pen, middle(self.plot).0, bottom + 4 * em, TEXT, first.key());
    }
}

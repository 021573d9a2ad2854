//! A chart of each faction's strength over time.

use leveret_core::render::{Area, Colour, Pen, Picture, TextStyle, Theme};
use leveret_core::{FactionId, Scene, limits};

use super::fonts::system_font;
use crate::base::text::grouped;

const BACKGROUND: Colour = Colour::hex(0x3A_4438);
const GRID_LINE: Colour = Colour::hex(0x4E_5A4A);
const TEXT: Colour = Colour::hex(0xEE_F0E8);
/// Once there are more samples than this, every other one is dropped.
const MAX_SAMPLES: usize = 2048;

/// Each faction's living units over time, in bounded memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Strengths {
    /// The last sample is always the newest. Those before it are evenly spaced.
    pub samples: Vec<(u64, [u32; limits::FACTIONS])>,
    /// They are two to this power ticks apart.
    halvings: u32,
}

impl Strengths {
    pub(crate) fn record(&mut self, scene: &dyn Scene) {
        if self.samples.len() > MAX_SAMPLES {
            self.halvings += 1;
            let first = self.samples[0].0;
            self.samples
                .retain(|sample| sample.0.abs_diff(first).trailing_zeros() >= self.halvings);
        }
        if let [first, .., last] = self.samples[..]
            && last.0.abs_diff(first.0).trailing_zeros() < self.halvings
        {
            self.samples.pop();
        }
        let alive = |faction: usize| scene.alive(FactionId::new(faction as u8)).unwrap_or(0);
        self.samples.push((scene.tick(), std::array::from_fn(alive)));
    }

    /// Draws the plot and its axes in `area`, with a line in each of the factions' colours.
    pub(crate) fn draw(
        &self,
        pen: &mut Pen<'_>,
        area: Area,
        style: TextStyle,
        ticks_per_second: u16,
        colours: &[Colour],
    ) {
        let em = style.size();
        let ticks_per_second = u64::from(ticks_per_second.max(1));
        let strongest =
            u64::from(self.samples.iter().flat_map(|sample| sample.1).fold(1, u32::max));
        let top = strongest.next_multiple_of(round_step(strongest));
        let last_tick = self.samples.last().map_or(1, |sample| sample.0.max(1));
        let margin = style.width(&grouped(top)) + em / 2;
        let plot = Area::new(
            area.x() + margin,
            area.y() + em / 2,
            area.width() - margin - em,
            area.height() - 7 * em / 2,
        );
        let x_of =
            |tick: u64| plot.x() + (tick.min(last_tick) * plot.width() as u64 / last_tick) as i32;
        let y_of =
            |alive: u64| plot.y() + plot.height() - (alive * plot.height() as u64 / top) as i32;

        for alive in (0..=top).step_by(round_step(strongest) as usize) {
            let label = grouped(alive);
            pen.fill(Area::new(plot.x(), y_of(alive), plot.width(), 1), GRID_LINE);
            pen.write(
                plot.x() - em / 2 - style.width(&label),
                y_of(alive) - em / 2,
                style,
                TEXT,
                &label,
            );
        }
        let seconds = last_tick / ticks_per_second;
        for second in (0..=seconds).step_by(round_step(seconds) as usize) {
            let x = x_of(second * ticks_per_second);
            pen.fill(Area::new(x, plot.y(), 1, plot.height()), GRID_LINE);
            pen.write_centred(
                Area::new(x - 4 * em, y_of(0) + em / 2, 8 * em, em),
                style,
                TEXT,
                &grouped(second),
            );
        }
        pen.write_centred(
            Area::new(plot.x(), y_of(0) + 2 * em, plot.width(), em),
            style,
            TEXT,
            "seconds",
        );
        for (faction, &colour) in colours.iter().enumerate() {
            for pair in
                self.samples.windows(2).filter(|pair| pair[0].1[faction] | pair[1].1[faction] != 0)
            {
                let [from, to] = [pair[0], pair[1]]
                    .map(|(tick, alive)| (x_of(tick), y_of(alive[faction].into())));
                pen.line(from, to, (em / 7 + 1) as u8, colour);
            }
        }
    }
}

/// Finds a round step that divides `most` into at most six parts.
fn round_step(most: u64) -> u64 {
    let mut power = 1;
    // Each turn multiplies by ten, so there are nineteen at most.
    loop {
        if let Some(digit) = [1, 2, 5].into_iter().find(|digit| most / 6 < digit * power) {
            return digit * power;
        }
        power *= 10;
    }
}

/// A chart of each faction's living units over time. It is a [`Picture`].
#[derive(Clone, Debug)]
pub struct StrengthChart {
    screen: Area,
    ticks_per_second: u16,
    names: Vec<String>,
    colours: Vec<Colour>,
    strengths: Strengths,
}

impl StrengthChart {
    /// A chart of this size, which starts from the scene as it is.
    pub fn new(scene: &dyn Scene, theme: &dyn Theme, width: u16, height: u16) -> Self {
        let factions = scene.settings().factions().iter();
        let mut chart = Self {
            screen: Area::new(0, 0, width.into(), height.into()),
            ticks_per_second: scene.settings().ticks_per_second(),
            names: factions.clone().map(|faction| theme.faction_name(faction).into()).collect(),
            colours: factions.map(|faction| theme.faction_colour(faction)).collect(),
            strengths: Strengths::default(),
        };
        chart.record(scene);
        chart
    }

    /// Takes a sample. Call it after each tick; the chart's memory stays bounded.
    pub fn record(&mut self, scene: &dyn Scene) {
        self.strengths.record(scene);
    }
}

impl Picture for StrengthChart {
    fn screen(&self) -> Area {
        self.screen
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let style = system_font().at((self.screen.width() / 72).clamp(11, 36) as u16);
        let em = style.size();
        pen.fill(self.screen, BACKGROUND);
        let mut x = pen.write(em, em, style, TEXT, "units alive:") + em;
        for (name, &colour) in self.names.iter().zip(&self.colours) {
            pen.fill(Area::new(x, em, em, em), colour);
            x = pen.write(x + 3 * em / 2, em, style, TEXT, &format!("{name:.16}")) + em;
        }
        let area =
            Area::new(em, 3 * em, self.screen.width() - 2 * em, self.screen.height() - 4 * em);
        self.strengths.draw(pen, area, style, self.ticks_per_second, &self.colours);
    }
}

//! A chart of each faction's strength over time.

use leveret_core::render::{Area, Colour, Pen, Picture, Theme};
use leveret_core::{Scene, limits};

use crate::base::text::grouped;

const BACKGROUND: Colour = Colour::hex(0x3A_4438);
const GRID_LINE: Colour = Colour::hex(0x4E_5A4A);
const TEXT: Colour = Colour::hex(0xEE_F0E8);
/// Once there are more samples than this, every other one is dropped.
const MAX_SAMPLES: usize = 2048;

/// A chart of each faction's living units over time. It is a [`Picture`].
#[derive(Clone, Debug)]
pub struct StrengthChart {
    screen: Area,
    ticks_per_second: u64,
    lines: Vec<(String, Colour)>,
    /// The last sample is always the newest. Those before it are `stride` ticks apart.
    samples: Vec<(u64, [u32; limits::FACTIONS])>,
    stride: u64,
}

impl StrengthChart {
    /// A chart of this size, which starts from the scene as it is.
    pub fn new(scene: &dyn Scene, theme: &dyn Theme, width: u16, height: u16) -> Self {
        let line = |faction| (theme.faction_name(faction).into(), theme.faction_colour(faction));
        let mut chart = Self {
            screen: Area::new(0, 0, width.into(), height.into()),
            ticks_per_second: scene.settings().ticks_per_second().max(1).into(),
            lines: scene.settings().factions().iter().map(line).collect(),
            samples: Vec::new(),
            stride: 1,
        };
        chart.record(scene);
        chart
    }

    /// Takes a sample. Call it after each tick; the chart's memory stays bounded.
    pub fn record(&mut self, scene: &dyn Scene) {
        if self.samples.len() > MAX_SAMPLES {
            self.stride *= 2;
            let first = self.samples[0].0;
            self.samples.retain(|sample| sample.0.abs_diff(first).is_multiple_of(self.stride));
        }
        if let [first, .., last] = self.samples[..]
            && !last.0.abs_diff(first.0).is_multiple_of(self.stride)
        {
            self.samples.pop();
        }
        self.samples.push((
            scene.tick(),
            std::array::from_fn(|faction| {
                scene.alive(leveret_core::FactionId::new(faction as u8)).unwrap_or(0)
            }),
        ));
    }
}

/// Finds a round step that divides `most` into at most six parts.
fn round_step(most: u64) -> u64 {
    (0..19)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)))
        .find(|&step| most / 6 < step)
        .unwrap_or(most)
}

impl Picture for StrengthChart {
    fn screen(&self) -> Area {
        self.screen
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let scale = (self.screen.width() / 480).clamp(1, 4) as u8;
        let em = 6 * i32::from(scale);
        let strongest = self
            .samples
            .iter()
            .flat_map(|sample| sample.1)
            .max()
            .map_or(1, |most| u64::from(most).max(1));
        let top = strongest.next_multiple_of(round_step(strongest));
        let last_tick = self.samples.last().map_or(1, |sample| sample.0.max(1));
        let left = Pen::text_width(&grouped(top), scale) + 2 * em;
        let plot = Area::new(
            left,
            5 * em,
            self.screen.width() - left - 3 * em,
            self.screen.height() - 11 * em,
        );
        let x_of =
            |tick: u64| plot.x() + (tick.min(last_tick) * plot.width() as u64 / last_tick) as i32;
        let y_of =
            |alive: u64| plot.y() + plot.height() - (alive * plot.height() as u64 / top) as i32;

        pen.fill(self.screen, BACKGROUND);
        for alive in (0..=top).step_by(round_step(strongest) as usize) {
            pen.fill(Area::new(plot.x(), y_of(alive), plot.width(), 1), GRID_LINE);
            pen.text(
                left - em - Pen::text_width(&grouped(alive), scale),
                y_of(alive) - em / 2,
                scale,
                TEXT,
                &grouped(alive),
            );
        }
        let seconds = last_tick / self.ticks_per_second;
        for second in (0..=seconds).step_by(round_step(seconds) as usize) {
            let x = x_of(second * self.ticks_per_second);
            let label = grouped(second);
            pen.fill(Area::new(x, plot.y(), 1, plot.height()), GRID_LINE);
            pen.text(x - Pen::text_width(&label, scale) / 2, y_of(0) + em, scale, TEXT, &label);
        }
        pen.text(
            plot.x() + plot.width() / 2 - 7 * em / 2,
            y_of(0) + 7 * em / 2,
            scale,
            TEXT,
            "seconds",
        );

        let mut x = pen.text(left, 3 * em / 2, scale, TEXT, "units alive:  ");
        for (faction, (name, colour)) in self.lines.iter().enumerate() {
            pen.fill(Area::new(x, 3 * em / 2, em, em * 7 / 6), *colour);
            x = pen.text(x + 3 * em / 2, 3 * em / 2, scale, TEXT, &format!("{name:.12}  "));
            for pair in self.samples.windows(2) {
                let [from, to] = [pair[0], pair[1]]
                    .map(|(tick, alive)| (x_of(tick), y_of(alive[faction].into())));
                pen.line(from, to, scale + 1, *colour);
            }
        }
    }
}

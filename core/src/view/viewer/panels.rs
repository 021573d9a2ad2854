//! The whole picture of a viewer: the battlefield, and the panels over it.

use super::card::{PANEL, card, wrapped};
use super::controls::HELP;
use super::gesture::GestureKind;
use super::layout::{Layout, Panels};
use super::state::ViewerState;
use super::stats;
use crate::base::math::Amount;
use crate::model::limits::HAS_COMBAT;
use crate::model::obstacles::Shape;
use crate::state::units::Unit;
use crate::view::render::{
    Area, Battlefield, Colour, Pen, Picture, SUBPIXELS, TextLine, Theme, colour_of, text_line,
};
use crate::view::scene::Scene;

const TEXT: Colour = Colour::hex(0xEE_F0E8);
const FAINT: Colour = Colour::hex(0x9C_A894);
const ACCENT: Colour = Colour::hex(0xC8_FF9B);
const WARNING: Colour = Colour::hex(0xFF_B4A0);
/// A unit's card has at most this many lines.
const CARD_LINES: usize = if HAS_COMBAT { 24 } else { 10 };
/// The minimap shows this many units at most, so its cost does not grow with the battle.
const MINIMAP_UNITS: usize = 2500;

/// An amount, rounded up to a tenth.
fn tenths(amount: Amount) -> Amount {
    let tenth = Amount::ONE.0 as u32 / 10;
    Amount((amount.0.max(0) as u32).next_multiple_of(tenth) as i32)
}

/// One frame of a [`Viewer`](super::Viewer).
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    state: &'a ViewerState,
    field: Battlefield<'a>,
    notice: &'a str,
    label: &'a str,
    verdict: &'a str,
}

impl<'a> Frame<'a> {
    pub(super) fn new(
        state: &'a ViewerState,
        selected: &'a [u64],
        scene: &'a dyn Scene,
        theme: &'a dyn Theme,
    ) -> Self {
        let mut field = Battlefield::new(scene, theme, state.navigator.camera())
            .with_moment(state.clock.between_ticks());
        field.selected = selected;
        Self { state, field, notice: "", label: "", verdict: "" }
    }

    /// Shows a message of up to twelve lines over the battle, such as a mistake in a file.
    #[must_use]
    pub fn with_notice(mut self, notice: &'a str) -> Self {
        self.notice = notice;
        self
    }

    /// Shows a few words at the top right with the status, such as the state of a link.
    #[must_use]
    pub fn with_label(mut self, label: &'a str) -> Self {
        self.label = label;
        self
    }

    /// Shows up to three lines under the name of the winner, such as the tick and the score at
    /// which the battle was decided.
    #[must_use]
    pub fn with_verdict(mut self, verdict: &'a str) -> Self {
        self.verdict = verdict;
        self
    }

    fn draw_gesture(&self, pen: &mut Pen<'_>) {
        let Some(gesture) = self.state.pointer.gesture.filter(|gesture| gesture.is_drag) else {
            return;
        };
        let from = self.field.camera.to_screen(gesture.start);
        let to = self.state.pointer.at;
        match gesture.kind {
            GestureKind::Box => {
                pen.shade(Area::spanning(from, to), ACCENT, 32);
                pen.outline(Area::spanning(from, to), ACCENT);
            }
            GestureKind::Send if !self.field.selected.is_empty() => pen.line(from, to, 3, ACCENT),
            _ => {}
        }
    }

    fn draw_status(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let Battlefield { scene, theme, .. } = self.field;
        let bar = layout.status();
        let clock = &self.state.clock;
        if !pen.sees(bar) {
            return;
        }
        pen.shade(bar, PANEL, 216);
        let factions = scene.settings().factions();
        let y = layout.scaled(3);
        let [frames, ticks] = self.state.rates.shown;
        let seconds = scene.tick() / u64::from(scene.settings().ticks_per_second().max(1));
        let minutes = seconds / 60;
        let seconds = seconds % 60;
        let speed = clock.speed_percent();
        let right = match (layout.is_compact, clock.is_paused()) {
            (true, true) => text_line(format_args!("paused")),
            (true, false) => text_line(format_args!("{minutes}:{seconds:02} {frames} fps")),
            // The rates are left out, so that a paused frame stays the same.
            (false, true) => text_line(format_args!("paused at tick {}  {speed}%", scene.tick())),
            (false, false) => text_line(format_args!(
                "{minutes}:{seconds:02}  {speed}%  {ticks} ticks/s  {frames} frames/s"
            )),
        };
        let right_x = bar.width() - Pen::text_width(&right, layout.scale) - y;

        // When room is short, the names are dropped first, and then the rates.
        let room = (right_x / factions.iter().count().max(1) as i32 - layout.scaled(16))
            / layout.scaled(6);
        let mut x = y;
        for faction in factions.iter() {
            let count = scene
                .alive(faction)
                .map_or(text_line(format_args!("?")), |alive| text_line(format_args!("{alive}")));
            let letters = (room - count.len() as i32 - 1).clamp(0, 12) as usize;
            pen.fill(
                Area::new(x, y, layout.scaled(7), layout.scaled(7)),
                theme.faction_colour(faction),
            );
            x += layout.scaled(10);
            if letters >= 3 {
                x = pen.text(
                    x,
                    y,
                    layout.scale,
                    FAINT,
                    &text_line(format_args!("{:.letters$} ", theme.faction_name(faction))),
                );
            }
            x = pen.text(x, y, layout.scale, TEXT, &count) + layout.scaled(6);
        }
        if x <= right_x {
            pen.text(
                right_x,
                y,
                layout.scale,
                if clock.is_paused() { ACCENT } else { FAINT },
                &right,
            );
        }
    }

    /// Returns how far down the screen it reaches.
    fn draw_outcome(&self, pen: &mut Pen<'_>, layout: &Layout) -> i32 {
        let Some(outcome) = self.field.scene.outcome() else { return 0 };
        let theme = self.field.theme;
        let allies = outcome.winners().iter().count() > 1;
        let (text, colour) = match outcome.winner() {
            Some(winner) if allies => (
                text_line(format_args!("{:.16} and allies win", theme.faction_name(winner))),
                theme.faction_colour(winner),
            ),
            Some(winner) => (
                text_line(format_args!("{:.16} wins", theme.faction_name(winner))),
                theme.faction_colour(winner),
            ),
            None => (text_line(format_args!("a draw")), TEXT),
        };
        let scale = layout.scale * if layout.is_compact { 1 } else { 2 };
        let pad = layout.scaled(5);
        let line = Area::new(
            (layout.screen.width() - Pen::text_width(&text, scale)) / 2,
            layout.scaled(24),
            Pen::text_width(&text, scale),
            7 * i32::from(scale),
        );
        pen.shade(line.grown(pad), PANEL, 216);
        pen.outline(line.grown(pad), colour);
        pen.text(line.x(), line.y(), scale, colour.mixed(TEXT, 90), &text);

        let top = line.y() + line.height() + pad + layout.scaled(2);
        let centred = |width, _| ((layout.screen.width() - width) / 2, top);
        let lines = wrapped(self.verdict, 3, layout.scale, layout.screen.width());
        top + card(pen, layout.scale, centred, lines.map(|line| (TEXT, line))).height()
    }

    fn draw_buttons(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let state = self.state;
        let (x, y) = self.state.pointer.at;
        pen.shade(layout.button_bar(), PANEL, 216);
        for (control, [word, key], area) in layout.buttons() {
            let is_on = state.is_on(control);
            pen.fill(
                area,
                PANEL.mixed(
                    if is_on { ACCENT } else { TEXT },
                    if is_on {
                        70
                    } else if area.contains(x, y) {
                        56
                    } else {
                        26
                    },
                ),
            );
            let middle = |text: &str, scale: u8| {
                area.x() + (area.width() - Pen::text_width(text, scale) + i32::from(scale)) / 2
            };
            pen.text(
                middle(word, layout.scale),
                area.y() + layout.scaled(2) + 1,
                layout.scale,
                if is_on { ACCENT } else { TEXT },
                word,
            );
            pen.text(middle(key, 1), area.y() + area.height() - 9, 1, FAINT, key);
        }
    }

    fn draw_timeline(&self, pen: &mut Pen<'_>, layout: &Layout, (first, last): (u64, u64)) {
        let track = layout.track();
        let played = self.field.scene.tick().clamp(first, last) - first;
        let along = (played.saturating_mul(track.width() as u64) / (last - first).max(1)) as i32;
        pen.shade(layout.timeline(), PANEL, 216);
        pen.fill(track, PANEL.mixed(TEXT, 70));
        pen.fill(Area::new(track.x(), track.y(), along, track.height()), ACCENT);
        pen.fill(
            Area::new(track.x() + along, track.y(), 0, track.height()).grown(layout.scaled(2)),
            TEXT,
        );
    }

    fn draw_minimap(&self, pen: &mut Pen<'_>, layout: &Layout, minimap: Area) {
        let Battlefield { scene, theme, camera, .. } = self.field;
        pen.shade(minimap.grown(2), PANEL, 216);
        pen.fill(minimap, Colour::hex(0x2E_3C28));
        scene.visit_obstacles(scene.settings().map(), &mut |_, obstacle| {
            let pixel = |place| layout.pixel_of(minimap, place);
            match obstacle.shape() {
                Shape::Line { from, to, .. } if obstacle.blocks() => {
                    pen.line(pixel(from), pixel(to), layout.scale, colour_of(obstacle))
                }
                Shape::Rect(area) if obstacle.blocks() => {
                    pen.fill(Area::spanning(pixel(area.min), pixel(area.max)), colour_of(obstacle))
                }
                _ => {}
            }
        });
        let dot = i32::from(layout.scale);
        let colours = core::array::from_fn::<_, 8, _>(|index| {
            theme.faction_colour(crate::model::ids::FactionId(index as u8))
        });
        scene.sample_units(
            MINIMAP_UNITS.min((minimap.width() * minimap.height() / 8) as usize),
            &mut |place, faction| {
                let (x, y) = layout.pixel_of(minimap, place);
                pen.fill(
                    Area::new(x, y, dot, dot).intersection(minimap),
                    colours[faction.index() % colours.len()],
                );
            },
        );
        let shown = camera.shown_in(layout.screen);
        pen.outline(
            Area::spanning(
                layout.pixel_of(minimap, shown.min),
                layout.pixel_of(minimap, shown.max),
            ),
            TEXT,
        );
    }

    fn draw_inspector(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let Battlefield { scene, theme, camera, selected, .. } = self.field;
        let mut lines = heapless::Vec::<(Colour, TextLine), CARD_LINES>::new();
        let clicked = self.state.inspected.and_then(|id| scene.unit(id));
        let in_middle = || {
            self.state
                .unit_at(camera.centre(), scene)
                .filter(|_| layout.is_compact && camera.zoom() >= 1)
        };
        if let Some((unit, kind)) =
            clicked.or_else(in_middle).and_then(|unit| Some((unit, scene.stats(unit.id)?)))
        {
            let centre = camera.subpixel(self.field.now(unit.previous_position, unit.position));
            let radius = camera.span(unit.radius) * 11 / 8 + 3 * SUBPIXELS;
            pen.ring(centre, radius, radius + 2 * SUBPIXELS, TEXT);
            let Unit { id, faction, health, wants, doing, .. } = unit;
            lines.extend([
                (
                    theme.faction_colour(faction).mixed(TEXT, 90),
                    text_line(format_args!(
                        "{:.12} {:.12} #{}",
                        theme.faction_name(faction),
                        theme.kind_name(unit.kind, &kind),
                        id.slot()
                    )),
                ),
                (
                    TEXT,
                    text_line(format_args!(
                        "health {}/{}",
                        tenths(health),
                        tenths(kind.exact_hp())
                    )),
                ),
                (TEXT, text_line(format_args!("doing  {}", doing.name()))),
                (TEXT, text_line(format_args!("wants  {}", wants.name()))),
            ]);
            let reserves = [
                ("shield", unit.shield.rounded_up(), kind.shield_hp().rounded_up()),
                ("morale", unit.morale, kind.morale()),
                ("stamina", unit.stamina, kind.stamina()),
                ("mana", unit.mana, kind.mana()),
            ];
            let reserves = reserves.into_iter().filter(|&(.., most)| most > 0);
            // The stats leave room for the reserves and the count of the selected, on any screen.
            let fitting = (layout.timeline().y() / layout.scaled(10) - 4).max(0) as usize;
            let room = fitting
                .min(CARD_LINES)
                .saturating_sub(reserves.clone().count() + 1)
                .max(lines.len() + 1);
            stats::describe(&kind, theme, scene.settings().ticks_per_second(), &mut |line| {
                lines.extend((lines.len() < room).then(|| (FAINT, text_line(line))));
            });
            lines.extend(reserves.map(|(name, left, most)| {
                (TEXT, text_line(format_args!("{name:6} {left}/{most}")))
            }));
        }
        match (selected.len(), self.state.selection.left_out) {
            (..=1, 0) | (0, _) => {}
            (count, 0) => lines.extend([(ACCENT, text_line(format_args!("{count} selected")))]),
            (count, more) => lines.extend([(
                WARNING,
                text_line(format_args!("{count} selected, no room for {more} more")),
            )]),
        }
        let bottom = layout.timeline().y() - layout.scaled(4);
        card(
            pen,
            layout.scale,
            |_, height| (layout.scaled(4), bottom - height),
            lines.iter().map(|(colour, line)| (*colour, line.clone())),
        );
    }

    /// The notice goes below `top`, so that it does not hide a verdict.
    fn draw_messages(&self, pen: &mut Pen<'_>, layout: &Layout, top: i32) {
        let width = layout.screen.width();
        let height = layout.screen.height();
        if self.state.shows_help {
            let lines = HELP
                .iter()
                .map(|(keys, effect)| (TEXT, text_line(format_args!("{keys:>18}  {effect}"))));
            card(
                pen,
                layout.scale,
                |across, down| ((width - across) / 2, (height - down) / 2),
                lines,
            );
        }
        let longest = self
            .notice
            .lines()
            .take(12)
            .map(|line| Pen::text_width(line, layout.scale))
            .max()
            .unwrap_or(0);
        let scale = if longest + layout.scaled(16) > width {
            layout.scale.div_ceil(2)
        } else {
            layout.scale
        };
        let margin = layout.scaled(4);
        let lines = wrapped(self.notice, 12, scale, width - 2 * margin).map(|line| (WARNING, line));
        card(pen, scale, |_, _| (margin, top.max(layout.scaled(13)) + margin), lines);
    }
}

impl Picture for Frame<'_> {
    fn screen(&self) -> Area {
        self.field.screen()
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let layout = self.state.layout();
        self.field.draw(pen);
        self.draw_gesture(pen);
        if layout.panels.contains(Panels::INSPECTOR) {
            self.draw_inspector(pen, &layout);
        }
        if let Some(minimap) = layout.minimap().filter(|minimap| pen.sees(minimap.grown(2))) {
            self.draw_minimap(pen, &layout, minimap);
        }
        let mut below_outcome = 0;
        if layout.panels.contains(Panels::STATUS) {
            self.draw_status(pen, &layout);
            below_outcome = self.draw_outcome(pen, &layout);
            let corner = |width, _| (layout.screen.width() - width, layout.status().height());
            card(pen, layout.scale, corner, self.label.lines().take(1).map(|line| (FAINT, line)));
        }
        if let Some(ticks) = self.state.timeline.filter(|_| pen.sees(layout.timeline())) {
            self.draw_timeline(pen, &layout, ticks);
        }
        if pen.sees(layout.button_bar()) {
            self.draw_buttons(pen, &layout);
        }
        self.draw_messages(pen, &layout, below_outcome);
    }
}

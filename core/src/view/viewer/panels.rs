//! The whole picture of a viewer: the battlefield, and the panels over it.

use super::card::{ACCENT, FAINT, PANEL, TEXT, WARNING, card, wrap};
use super::controls::HELP;
use super::gesture::{GestureKind, Marker};
use super::inspector;
use super::layout::{HAS_BUTTONS, Layout, Panels};
use super::state::ViewerState;
use crate::model::obstacles::Shape;
use crate::view::render::{
    Area, Battlefield, Colour, Pen, Picture, SUBPIXELS, Theme, colour_of, text_line,
};
use crate::view::scene::Scene;

/// The minimap shows this many units at most, so its cost does not grow with the battle.
const MINIMAP_UNITS: usize = 2500;

/// One frame of a [`Viewer`](super::Viewer).
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    state: &'a ViewerState,
    field: Battlefield<'a>,
    notice: &'a str,
    label: &'a str,
    verdict: &'a str,
    details: &'a str,
    hint: &'a str,
    help: &'a str,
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
        // With no panels, the picture is the same on every machine.
        if !state.font.is_small() && state.panels != Panels::NONE {
            let text = state.layout().text();
            field.text = text.with_size(text.size() * 6 / 7);
        }
        Self { state, field, notice: "", label: "", verdict: "", details: "", hint: "", help: HELP }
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
    #[doc(hidden)]
    #[must_use]
    pub fn with_verdict(mut self, verdict: &'a str) -> Self {
        self.verdict = verdict;
        self
    }

    /// Shows these lines in place of the count of the selected units. A tab parts a line into two columns.
    #[doc(hidden)]
    #[must_use]
    pub fn with_details(mut self, details: &'a str) -> Self {
        self.details = details;
        self
    }

    /// Shows up to four lines of advice, in the middle at the top.
    #[doc(hidden)]
    #[must_use]
    pub fn with_hint(mut self, hint: &'a str) -> Self {
        self.hint = hint;
        self
    }

    /// Replaces the list of keys. A tab parts each from its effect.
    #[doc(hidden)]
    #[must_use]
    pub fn with_help(mut self, help: &'a str) -> Self {
        self.help = help;
        self
    }

    /// Draws the battle alone. With [`draw_panels`](Self::draw_panels), it lets you draw in between.
    #[doc(hidden)]
    pub fn draw_field(&self, pen: &mut Pen<'_>) {
        let layout = self.state.layout();
        self.field.draw(pen);
        if let Some(marker) = self.state.marker {
            self.draw_marker(pen, &layout, marker);
        }
        self.draw_gesture(pen);
    }

    /// Draws the panels alone.
    #[doc(hidden)]
    pub fn draw_panels(&self, pen: &mut Pen<'_>) {
        let layout = self.state.layout();
        if layout.panels.contains(Panels::INSPECTOR) {
            inspector::draw(pen, self.state, &self.field, &layout, self.details);
        }
        if let Some(minimap) = layout.minimap().filter(|minimap| pen.sees(minimap.grown(2))) {
            self.draw_minimap(pen, &layout, minimap);
        }
        let mut below_outcome = 0;
        if layout.panels.contains(Panels::STATUS) {
            self.draw_status(pen, &layout);
            below_outcome = self.draw_outcome(pen, &layout);
            let corner = |width, _| (layout.screen.width() - width, layout.status().height());
            card(pen, layout.text(), &corner, &|show| {
                self.label.lines().take(1).for_each(|line| show(FAINT, line))
            });
        }
        if let Some(ticks) =
            self.state.timeline.filter(|_| HAS_BUTTONS && pen.sees(layout.timeline()))
        {
            self.draw_timeline(pen, &layout, ticks);
        }
        if HAS_BUTTONS && pen.sees(layout.button_bar()) {
            self.draw_buttons(pen, &layout);
        }
        if HAS_BUTTONS && !self.hint.is_empty() {
            below_outcome =
                draw_centred(pen, &layout, below_outcome.max(layout.scaled(17)), self.hint);
        }
        if self.state.shows_help {
            self.draw_help(pen, &layout);
        }
        self.draw_notice(pen, &layout, below_outcome);
    }

    fn draw_marker(&self, pen: &mut Pen<'_>, layout: &Layout, Marker { from, to, tick }: Marker) {
        let Battlefield { scene, camera, .. } = self.field;
        if scene.tick().wrapping_sub(tick) < u64::from(scene.settings().ticks_per_second()) {
            let radius = layout.scaled(5) * SUBPIXELS;
            pen.line(camera.to_screen(from), camera.to_screen(to), layout.scale, ACCENT);
            for end in [from, to] {
                pen.ring(camera.subpixel(end), radius * 3 / 4, radius, ACCENT);
            }
        }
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
        let text = layout.text();
        let right_x = bar.width() - text.width(&right) - y;

        // When room is short, the names are dropped first, and then the rates.
        let room = (right_x / factions.iter().count().max(1) as i32 - layout.scaled(16))
            / text.width("n").max(1);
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
                x = pen.write(
                    x,
                    y,
                    text,
                    FAINT,
                    &text_line(format_args!("{:.letters$} ", theme.faction_name(faction))),
                );
            }
            x = pen.write(x, y, text, TEXT, &count) + layout.scaled(6);
        }
        if x <= right_x {
            pen.write(right_x, y, text, if clock.is_paused() { ACCENT } else { FAINT }, &right);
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
        let style = layout.text();
        let title = style.with_size(style.size() * if layout.is_compact { 1 } else { 2 });
        let pad = layout.scaled(5);
        let width = title.width(&text);
        let line =
            Area::new((layout.screen.width() - width) / 2, layout.scaled(24), width, title.size());
        pen.shade(line.grown(pad), PANEL, 216);
        pen.outline(line.grown(pad), colour);
        pen.write(line.x(), line.y(), title, colour.mixed(TEXT, 90), &text);
        draw_centred(pen, layout, line.y() + line.height() + pad + layout.scaled(2), self.verdict)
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
            let text = layout.text();
            let upper = Area::new(area.x(), area.y(), area.width(), layout.scaled(11));
            let lower =
                Area::new(area.x(), area.y() + layout.scaled(10), area.width(), layout.scaled(8));
            pen.write_centred(upper, text, if is_on { ACCENT } else { TEXT }, word);
            pen.write_centred(lower, text.with_size(layout.scaled(5)), FAINT, key);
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

    /// The notice goes below `top`, so that it does not hide a verdict.
    fn draw_notice(&self, pen: &mut Pen<'_>, layout: &Layout, top: i32) {
        let margin = layout.scaled(4);
        let room = layout.screen.width() - 2 * margin;
        // A mistake in a file is quoted, with a line of carets that must stay under it.
        let style = layout.text().with_monospacing(self.notice.contains('^'));
        let longest = self.notice.lines().take(12).map(|line| style.width(line)).fold(0, i32::max);
        let style =
            if longest + 2 * margin > room { style.with_size(style.size() * 6 / 7) } else { style };
        card(pen, style, &|_, _| (margin, top.max(layout.scaled(13)) + margin), &|show| {
            wrap(self.notice, 12, style, room, &mut |line| show(WARNING, line));
        });
    }

    /// The list is written smaller on a screen that is too small for it.
    fn draw_help(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let width = layout.screen.width();
        let height = layout.timeline().y();
        let fitting = (height * 7 / (10 * self.help.lines().count() as i32 + 10)).min(width / 30);
        let style = layout.text().with_size(layout.text().size().min(fitting));
        card(pen, style, &|across, down| ((width - across) / 2, (height - down) / 2), &|show| {
            self.help.lines().for_each(|line| show(TEXT, line));
        });
    }
}

/// Draws a few lines on a card in the middle, below `top`, and returns how far down the screen it reaches.
fn draw_centred(pen: &mut Pen<'_>, layout: &Layout, top: i32, text: &str) -> i32 {
    let width = layout.screen.width();
    let style = layout.text();
    let area = card(pen, style, &|across, _| ((width - across) / 2, top), &|show| {
        wrap(text, 4, style, width, &mut |line| show(TEXT, line));
    });
    top + area.height()
}

impl Picture for Frame<'_> {
    fn screen(&self) -> Area {
        self.field.screen()
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        self.draw_field(pen);
        self.draw_panels(pen);
    }
}

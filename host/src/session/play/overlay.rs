//! All that play mode shows over the viewer's picture.

use std::borrow::Cow;

use leveret_core::Scene;
use leveret_core::render::{Area, Colour, Pen, Theme};
use leveret_core::viewer::{Frame, Viewer};

use super::bar;
use super::colours::{ACCENT, PANEL, TEXT};
use super::markers::Marks;
use super::orders::Leg;
use super::panels::{PlayPanels, selection};
use super::result::ResultCard;
use super::selection::centre;
use super::state::{Play, Stage, Tool};

/// A frame of play mode, but for the viewer's part.
pub(crate) struct Overlay<'a> {
    play: &'a Play,
    viewer: &'a Viewer<Vec<u64>>,
    scene: &'a dyn Scene,
    theme: &'a dyn Theme,
    panels: &'a PlayPanels,
    /// What a drag that is in progress would order.
    preview: Option<Leg>,
    details: String,
    help: Cow<'static, str>,
}

impl<'a> Overlay<'a> {
    pub(crate) fn new(
        play: &'a Play,
        viewer: &'a Viewer<Vec<u64>>,
        scene: &'a dyn Scene,
        theme: &'a dyn Theme,
        panels: &'a PlayPanels,
        help: Cow<'static, str>,
    ) -> Self {
        let units = &play.selected.units;
        let drag =
            play.gesture.filter(|gesture| gesture.orders && gesture.is_drag && !units.is_empty());
        let preview = drag.map(|gesture| {
            let goal = play.goal_of(gesture, viewer, scene);
            play.orders.preview(
                units,
                goal,
                play.tool == Some(Tool::AttackMove),
                play.is_shifted(),
                scene,
            )
        });
        let details = selection(play, scene, theme);
        Self { play, viewer, scene, theme, panels, preview, details, help }
    }

    /// The viewer's frame, with the texts of play mode in its panels.
    pub(crate) fn fill_in(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let shows_hint = bar::is_drawn(self.viewer) && self.play.stage == Stage::Playing;
        let hint = if shows_hint { &self.panels.hint[..] } else { "" };
        frame.with_details(&self.details).with_hint(hint).with_help(&self.help)
    }

    pub(crate) fn draw_orders(&self, pen: &mut Pen<'_>) {
        let play = self.play;
        let camera = self.viewer.camera();
        let mut marks = Marks { pen, camera, size: self.viewer.text_style().size() };
        let mut start = centre(&play.selected.units);
        let replaces = self.preview.is_some() && !play.is_shifted();
        let given =
            play.orders.legs.iter().filter(|_| !replaces && !play.selected.units.is_empty());
        for leg in given.chain(&self.preview) {
            marks.leg(start, leg);
            start = leg.goal.middle();
        }
        if let Some(gesture) = play.gesture.filter(|gesture| gesture.is_drag && !gesture.orders) {
            let area = Area::spanning(camera.to_screen(gesture.start), play.pointer);
            pen.shade(area, ACCENT, 32);
            pen.outline(area, ACCENT);
        }
    }

    pub(crate) fn draw_panels(&self, pen: &mut Pen<'_>, notice: &str) {
        if !bar::is_drawn(self.viewer) {
            return;
        }
        let style = self.viewer.text_style();
        let bar = self.viewer.button_bar();
        let room = Area::new(0, 0, bar.width(), bar.y());
        if matches!(self.play.stage, Stage::Asking(_) | Stage::Over) {
            pen.shade(room, Colour::BLACK, 128);
        }
        if let Stage::Asking(_) = self.play.stage {
            let line = Area::new(0, bar.y() - 4 * style.size(), bar.width(), 4 * style.size());
            pen.fill(line, PANEL);
            pen.write_centred(line, style.with_size(style.size() * 3 / 2), TEXT, &self.panels.hint);
        } else if self.play.stage == Stage::Over {
            let strengths = self.play.tally.as_ref().map(|tally| &tally.strengths);
            let card = ResultCard {
                scene: self.scene,
                theme: self.theme,
                text: &self.panels.result,
                strengths,
                notice,
                style,
            };
            card.draw(pen, room);
        }
        let (x, y) = self.play.pointer;
        for (button, area) in bar::layout(&self.panels.buttons, self.viewer) {
            if pen.sees(area) {
                bar::draw(pen, &button, area, style, area.contains(x, y));
            }
        }
    }
}

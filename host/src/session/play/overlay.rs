//! All that play mode shows over the viewer's picture.

use std::fmt::Write;

use leveret_core::render::{Area, Colour, Pen, Picture, Theme};
use leveret_core::viewer::{Frame, Viewer};
use leveret_core::{KindId, Scene, limits};

use super::bar;
use super::colours::{ACCENT, PANEL, TEXT};
use super::keys::{self, PlayButton};
use super::markers::Marks;
use super::orders::Leg;
use super::result::ResultCard;
use super::selection::centre;
use super::state::{Play, Stage, Tool};
use crate::base::text::grouped;

/// A frame of play mode, but for the viewer's part.
pub(crate) struct Overlay<'a> {
    play: &'a Play,
    viewer: &'a Viewer<Vec<u64>>,
    result: ResultCard<'a>,
    buttons: Vec<(PlayButton, Area)>,
    /// What a drag that is in progress would order.
    preview: Option<Leg>,
    details: String,
    hint: String,
}

impl<'a> Overlay<'a> {
    pub(crate) fn new(
        play: &'a Play,
        viewer: &'a Viewer<Vec<u64>>,
        scene: &'a dyn Scene,
        theme: &'a dyn Theme,
        verdict: &'a str,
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
        Self {
            play,
            viewer,
            result: ResultCard {
                scene,
                theme,
                player: play.faction,
                tally: play.tally.as_ref(),
                verdict,
                style: viewer.text_style(),
            },
            buttons: play.bar(viewer, scene),
            preview,
            details: details(play, scene, theme),
            hint: hint(play, viewer, theme),
        }
    }

    /// The whole picture, with the viewer's frame under this.
    pub(crate) fn over(&'a self, frame: Frame<'a>) -> impl Picture + 'a {
        let frame = frame.with_details(&self.details).with_hint(&self.hint).with_help(keys::LIST);
        PlayFrame { frame, overlay: self }
    }

    fn draw_orders(&self, pen: &mut Pen<'_>) {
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

    fn draw_panels(&self, pen: &mut Pen<'_>) {
        let style = self.viewer.text_style();
        let bar = self.viewer.button_bar();
        let room = Area::new(0, 0, bar.width(), bar.y());
        match self.play.stage {
            Stage::Asking(_) => {
                let line = Area::new(0, bar.y() - 4 * style.size(), bar.width(), 4 * style.size());
                pen.shade(room, Colour::BLACK, 128);
                pen.fill(line, PANEL);
                pen.write_centred(
                    line,
                    style.with_size(style.size() * 3 / 2),
                    TEXT,
                    "Give up this battle, and restart?",
                );
            }
            Stage::Over => {
                pen.shade(room, Colour::BLACK, 128);
                self.result.draw(pen, room);
            }
            _ => {}
        }
        let (x, y) = self.play.pointer;
        for (button, area) in &self.buttons {
            if bar::IS_DRAWN && pen.sees(*area) {
                bar::draw(pen, button, *area, style, area.contains(x, y));
            }
        }
    }
}

struct PlayFrame<'a> {
    frame: Frame<'a>,
    overlay: &'a Overlay<'a>,
}

impl Picture for PlayFrame<'_> {
    fn screen(&self) -> Area {
        self.frame.screen()
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        self.frame.draw_field(pen);
        self.overlay.draw_orders(pen);
        self.frame.draw_panels(pen);
        self.overlay.draw_panels(pen);
    }
}

/// The lines of the selection's panel: how many there are of each kind, and how much of their health they have.
fn details(play: &Play, scene: &dyn Scene, theme: &dyn Theme) -> String {
    let mut text = String::new();
    let mut sums = [[0_u64; 2]; limits::KINDS as usize];
    for unit in &play.selected.units {
        let [count, health] = &mut sums[unit.kind.index()];
        *count += 1;
        *health += u64::from(unit.hp);
    }
    for (id, [count, health]) in (0..).map(KindId::new).zip(sums).filter(|(_, sums)| sums[0] > 0) {
        let Some(kind) = scene.kind(id) else { continue };
        let percent = 100 * health / (count * u64::from(kind.hp())).max(1);
        // A string takes all that is written to it.
        let _ = writeln!(
            text,
            "{} × {:.16}, {percent}% health",
            grouped(count),
            theme.kind_name(id, &kind)
        );
    }
    text
}

/// What the player should do next, if that is not plain.
fn hint(play: &Play, viewer: &Viewer<Vec<u64>>, theme: &dyn Theme) -> String {
    let text = match (play.stage, play.tool) {
        (Stage::Playing, _) if play.sets_group => "Choose a number for this group",
        (Stage::Playing, Some(Tool::AttackMove)) => "Choose where to attack",
        (Stage::Playing, Some(Tool::Width)) => {
            "Drag along the new front, from its left end to its right"
        }
        (Stage::Playing, None) if !play.has_ordered => {
            let pause = if viewer.clock().is_paused() { " The battle is paused." } else { "" };
            let mouse = "Drag to select, and right-click to move or attack.";
            let touch = "By touch: tap your units, and then tap where to go.";
            let touch = if bar::rows(viewer) == 0 { touch } else { "" };
            return format!(
                "You command {:.24}.{pause}\n{mouse}\n{touch}",
                theme.faction_name(play.faction)
            );
        }
        _ => "",
    };
    text.into()
}

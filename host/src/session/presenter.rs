//! Local and remote views share the presenter: a viewer, its dirty areas and its current remark.

use std::time::Duration;

use leveret_core::render::{Area, DirtyAreas, Format, Picture, Surface};
use leveret_core::viewer::{Input, Viewer};
use leveret_core::{FactionId, Scene};

use super::play::{Context, Overlay, Play, PlayPanels, PlayRequest};
use crate::base::text::grouped;
use crate::pictures::{Artwork, system_font};
use crate::report::RefusedCommand;

/// This many tiles cover 1920×1080 at 16 pixels a side.
const TILES: usize = 8192;
/// A remark stays on the screen for this long.
const REMARK_TIME: Duration = Duration::from_secs(4);

/// The text that is shown over a battle.
pub(crate) struct Captions {
    pub notice: String,
    pub label: String,
    pub verdict: String,
}

/// States the tick, the score and the hash at which a battle was decided.
pub(crate) fn verdict_caption(tick: u64, alive: impl Iterator<Item = u32>, hash: &str) -> String {
    let counts: Vec<_> = alive.map(|count| grouped(count.into())).collect();
    let score =
        if counts.is_empty() { String::new() } else { format!(", {}", counts.join(" to ")) };
    format!("at tick {}{score}\nhash {hash}", grouped(tick))
}

/// Describes a tick's refusals for the screen, if it had any.
pub(crate) fn refusal_remark<'a>(
    mut refusals: impl Iterator<Item = &'a RefusedCommand>,
) -> Option<String> {
    // The screen has no room for the whole sentence on one line. `replacen` would add a
    // text search to the page's module.
    let mut first = String::new();
    for word in refusals.next()?.with_line().split(' ') {
        first += word;
        first += if word == "refused:" { "\n" } else { " " };
    }
    first.pop();
    Some(match refusals.count() {
        0 => first,
        more => format!("{first}\n(and {more} more)"),
    })
}

#[derive(Debug)]
pub(crate) struct Presenter {
    pub viewer: Viewer<Vec<u64>>,
    /// In play mode, this takes each input before the viewer does.
    pub play: Option<Box<Play>>,
    /// These are as of the last frame.
    pub play_panels: PlayPanels,
    dirty: DirtyAreas<Vec<u64>>,
    /// The remark is kept with the time that it has left.
    remark: Option<(String, Duration)>,
}

impl Presenter {
    pub(crate) fn new(scene: &dyn Scene, max_selected: usize, width: u16, height: u16) -> Self {
        let mut viewer = Viewer::new(vec![0; max_selected], scene, width, height);
        viewer.set_font(system_font());
        Self {
            viewer,
            play: None,
            play_panels: PlayPanels::default(),
            dirty: DirtyAreas::new(vec![0; TILES]),
            remark: None,
        }
    }

    pub(crate) fn handle(&mut self, input: Input, scene: &dyn Scene) -> Vec<PlayRequest> {
        if let Input::Resize { .. } = input {
            self.dirty.forget();
        }
        let mut context = Context { viewer: &mut self.viewer, scene, requests: Vec::new() };
        match &mut self.play {
            Some(play) => play.handle(input, &mut context),
            None => context.pass_on(input),
        }
        context.requests
    }

    /// Gives a key to play mode. There are no requests if it is not taken.
    pub(crate) fn press_key(&mut self, key: char, scene: &dyn Scene) -> Option<Vec<PlayRequest>> {
        let mut context = Context { viewer: &mut self.viewer, scene, requests: Vec::new() };
        self.play.as_mut()?.press_key(key, &mut context).then_some(context.requests)
    }

    /// Starts play mode afresh for this faction, or with `None` ends it.
    pub(crate) fn set_play(&mut self, faction: Option<FactionId>, is_remote: bool) {
        self.play = faction.map(|faction| Box::new(Play::new(faction, is_remote)));
        self.play_panels = PlayPanels::default();
        self.viewer.set_own_button_rows(None);
        if faction.is_some() {
            self.viewer.set_player(faction);
        }
    }

    pub(crate) fn pass(&mut self, elapsed: Duration) {
        self.remark =
            self.remark.take().and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
        self.viewer.pass(elapsed);
        self.play.iter_mut().for_each(|play| play.pass(elapsed));
    }

    pub(crate) fn remark(&mut self, text: String) {
        self.remark = Some((text, REMARK_TIME));
    }

    pub(crate) fn drop_remark(&mut self) {
        self.remark = None;
    }

    pub(crate) fn current_remark(&self) -> Option<&str> {
        self.remark.as_ref().map(|(text, _)| text.as_str())
    }

    pub(crate) fn paint<F: Format>(
        &mut self,
        pixels: &mut [F::Pixel],
        scene: &dyn Scene,
        artwork: &Artwork,
        captions: &Captions,
    ) -> &[Area] {
        if let Some(play) = &mut self.play {
            Play::make_room(&mut self.viewer);
            play.refresh(&mut self.viewer, scene);
            self.play_panels =
                PlayPanels::of(play, &self.viewer, scene, artwork, &captions.verdict);
        }
        let frame = self
            .viewer
            .picture(scene, artwork)
            .with_notice(&captions.notice)
            .with_label(&captions.label)
            .with_verdict(&captions.verdict);
        let overlay = self
            .play
            .as_ref()
            .map(|play| Overlay::new(play, &self.viewer, scene, artwork, &self.play_panels));
        let played = overlay.as_ref().map(|overlay| overlay.over(frame));
        let picture: &dyn Picture = match &played {
            Some(played) => played,
            None => &frame,
        };
        let mut surface = Surface::<F>::new(pixels, self.viewer.camera().screen());
        let areas = self.dirty.find(picture);
        areas.iter().for_each(|&area| surface.paint_area(picture, area));
        areas
    }
}

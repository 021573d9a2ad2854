//! Local and remote views share the presenter: a viewer, its dirty areas and its current remark.

use std::time::Duration;

use leveret_core::render::{Area, DirtyAreas, Format, Surface};
use leveret_core::viewer::{Input, Request, Viewer};
use leveret_core::{FactionId, Scene};

use super::interface::{Effects, GameLayer, HAS_INTERFACE, HeldKeys, Interface, Shown};
use super::layers::Layers;
use super::play::{Context, Overlay, Play, PlayPanels, PlayRequest, help};
use crate::base::text::grouped;
use crate::pictures::system_font;
use crate::report::RefusedCommand;

/// This many tiles cover 1920×1080 at 16 pixels a side.
const TILES: usize = 8192;
/// A page sends a button of play mode as its key plus this, which is in Unicode's private use area.
/// As in the window, a game cannot take such a button, and the keys that are held do not stop it.
const PLAY_BUTTONS: u32 = 0xF_0000;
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
    /// A game's own interface takes each input before either does.
    game: Option<GameLayer>,
    held: HeldKeys,
    has_pointer: bool,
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
            game: None,
            held: HeldKeys::default(),
            has_pointer: false,
            play_panels: PlayPanels::default(),
            dirty: DirtyAreas::new(vec![0; TILES]),
            remark: None,
        }
    }

    pub(crate) fn set_interface(&mut self, interface: Option<Box<dyn Interface>>) {
        self.game = interface.map(GameLayer::new);
    }

    /// Gives the viewer room for a selection of this many units. It starts afresh.
    pub(crate) fn set_max_selected(&mut self, max_selected: usize, scene: &dyn Scene) {
        let screen = self.viewer.camera().screen();
        let fresh = Self::new(scene, max_selected, screen.width() as u16, screen.height() as u16);
        self.viewer = fresh.viewer;
    }

    pub(crate) fn handle(&mut self, input: Input, shown: Shown<'_>) -> Vec<PlayRequest> {
        match input {
            Input::Resize { .. } => self.dirty.forget(),
            Input::PointerAt { .. } => self.has_pointer = true,
            Input::HeldKeys { shift, control, alt } => self.held = HeldKeys { shift, control, alt },
            _ => {}
        }
        let mut requests = Vec::new();
        let is_offered = self.is_game_in_front() || !matches!(input, Input::Press(_));
        if let Some(game) = self.game.as_mut().filter(|_| HAS_INTERFACE && is_offered) {
            let (is_taken, effects) = game.handle(input, self.held, &self.viewer, shown);
            requests = self.apply(effects, shown.scene);
            if is_taken {
                return requests;
            }
        }
        let mut context = Context { viewer: &mut self.viewer, scene: shown.scene, requests };
        match &mut self.play {
            Some(play) => play.handle(input, &mut context),
            None => context.pass_on(input),
        }
        context.requests
    }

    /// Offers a key to the game's interface and then to play mode, and says whether either took it.
    pub(crate) fn press_key(&mut self, key: char, shown: Shown<'_>) -> (bool, Vec<PlayRequest>) {
        let button = u32::from(key).checked_sub(PLAY_BUTTONS).and_then(char::from_u32);
        let key = button.unwrap_or(key).to_ascii_lowercase();
        let mut requests = Vec::new();
        let is_offered = self.is_game_in_front() && button.is_none();
        if let Some(game) = self.game.as_mut().filter(|_| HAS_INTERFACE && is_offered) {
            let (is_taken, effects) = game.press_key(key, self.held, &self.viewer, shown);
            requests = self.apply(effects, shown.scene);
            if is_taken {
                return (true, requests);
            }
        }
        // In play mode, Control goes with a digit or with A. Any other chord is the system's.
        let is_for_play = !self.held.alt && (!self.held.control || matches!(key, '0'..='9' | 'a'));
        let mut context = Context { viewer: &mut self.viewer, scene: shown.scene, requests };
        let play = self.play.as_mut().filter(|_| is_for_play || button.is_some());
        (play.is_some_and(|play| play.press_key(key, &mut context)), context.requests)
    }

    /// Play mode's question, its result and its recording each put the game's own controls away.
    fn is_game_in_front(&self) -> bool {
        self.play.as_ref().is_none_or(|play| play.takes_orders())
    }

    /// Does what a game's interface has asked for, and returns its commands.
    fn apply(&mut self, effects: Effects, scene: &dyn Scene) -> Vec<PlayRequest> {
        if let Some(ids) = effects.selection {
            self.viewer.select(ids, scene);
            self.play.iter_mut().for_each(|play| play.take_selection());
        }
        effects.remark.into_iter().for_each(|text| self.remark(text));
        let commands = effects.commands.into_iter();
        commands.map(|command| PlayRequest::Viewer(Request::Command(command))).collect()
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

    /// Adds the pointer's place to the label, while it is on the map of a window that is not in play mode.
    fn label_with_place(&self, label: &str, scene: &dyn Scene) -> Option<String> {
        let place = self.viewer.place_pointed_at();
        let is_shown = !cfg!(target_arch = "wasm32") && self.has_pointer && self.play.is_none();
        (is_shown && scene.settings().map().contains(place)).then(|| {
            let gap = if label.is_empty() { "" } else { "   " };
            format!("{label}{gap}x {:.0}, y {:.0}", place.x, place.y)
        })
    }

    pub(crate) fn paint<F: Format>(
        &mut self,
        pixels: &mut [F::Pixel],
        shown: Shown<'_>,
        captions: &Captions,
    ) -> &[Area] {
        let Shown { scene, artwork, .. } = shown;
        if let Some(play) = &mut self.play {
            Play::make_room(&mut self.viewer);
            play.refresh(&mut self.viewer, scene);
            self.play_panels =
                PlayPanels::of(play, &self.viewer, scene, artwork, &captions.verdict);
        }
        let game = self.game.as_ref().filter(|_| HAS_INTERFACE);
        if let Some(game) = game {
            let buttons = self.is_game_in_front().then(|| game.buttons(&self.viewer, shown));
            self.play_panels.game_buttons = buttons.unwrap_or_default();
        }
        let label = self.label_with_place(&captions.label, scene);
        let frame = self
            .viewer
            .picture(scene, artwork)
            .with_notice(&captions.notice)
            .with_label(label.as_ref().unwrap_or(&captions.label))
            .with_verdict(&captions.verdict);
        let game_buttons = if HAS_INTERFACE { &self.play_panels.game_buttons[..] } else { &[] };
        let overlay = self.play.as_ref().map(|play| {
            Overlay::new(play, &self.viewer, scene, artwork, &self.play_panels, help(game_buttons))
        });
        let picture = Layers {
            frame: overlay.iter().fold(frame, |frame, overlay| overlay.fill_in(frame)),
            play: overlay.as_ref(),
            notice: &captions.notice,
            game: self.game.as_ref(),
            game_buttons: &self.play_panels.game_buttons,
            viewer: &self.viewer,
            shown,
        };
        let mut surface = Surface::<F>::new(pixels, self.viewer.camera().screen());
        let areas = self.dirty.find(&picture);
        areas.iter().for_each(|&area| surface.paint_area(&picture, area));
        areas
    }
}

//! What a game's interface can see and do.

use std::fmt;

use leveret_core::render::{Area, Camera, TextStyle, Theme};
use leveret_core::viewer::Viewer;
use leveret_core::{
    Action, Command, FactionId, Game, Issuer, KindId, Point, Scene, Unit, UnitId, limits,
};

use crate::base::HeapWorld;
use crate::pictures::Artwork;

/// A battle as one seat may see it.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    pub scene: &'a dyn Scene,
    pub artwork: &'a Artwork,
    pub published: &'a [u32],
}

/// The words that a game publishes to a faction's player, within the limit.
pub(crate) fn published_to<'a>(
    faction: FactionId,
    game: &dyn Game,
    world: &'a HeapWorld,
) -> &'a [u32] {
    let words = game.published(faction, world.rules_memory());
    &words[..words.len().min(limits::PUBLISHED_WORDS)]
}

/// The battle and the screen, as the player has them.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) shown: Shown<'a>,
    pub(super) viewer: &'a Viewer<Vec<u64>>,
    pub(super) pointer: (i32, i32),
}

impl<'a> View<'a> {
    /// What the player can see of the battle. A server sends only what is near the screen.
    pub fn scene(&self) -> &'a dyn Scene {
        self.shown.scene
    }

    /// The player's faction. A spectator has none.
    pub fn faction(&self) -> Option<FactionId> {
        self.viewer.player()
    }

    /// The words that the game [publishes](Game::published) to the player's faction.
    pub fn published(&self) -> &'a [u32] {
        self.shown.published
    }

    /// The names and the colours of the factions and the kinds.
    pub fn theme(&self) -> &'a dyn Theme {
        self.shown.artwork
    }

    /// A kind's name, or nothing for an id that is not of this battle.
    pub fn kind_name(&self, id: KindId) -> &'a str {
        self.scene().kind(id).map_or("", |kind| self.theme().kind_name(id, &kind))
    }

    /// The selected units, some of which may have died.
    pub fn selected(&self) -> impl Iterator<Item = UnitId> + use<'a> {
        self.viewer.selected()
    }

    /// The unit that a click at this point of the map would pick.
    pub fn unit_at(&self, place: Point) -> Option<Unit> {
        self.viewer.unit_at(place, self.scene())
    }

    /// The pixel under the pointer.
    pub fn pointer(&self) -> (i32, i32) {
        self.pointer
    }

    /// The camera, which turns points of the map into pixels and back.
    pub fn camera(&self) -> Camera {
        self.viewer.camera()
    }

    /// The part of the screen between the status line and the viewer's buttons.
    pub fn field(&self) -> Area {
        let top = 2 * self.text_style().size();
        let bottom = self.viewer.timeline().unwrap_or(self.viewer.button_bar()).y();
        Area::new(0, top, self.camera().screen().width(), bottom - top)
    }

    /// The font and the size of the panels' text, which follows the display.
    pub fn text_style(&self) -> TextStyle {
        self.viewer.text_style()
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("faction", &self.faction()).finish_non_exhaustive()
    }
}

/// What an interface can do in answer to a key or a click. It all takes effect when the answer is complete.
#[derive(Debug)]
pub struct Controls<'a> {
    pub(super) view: View<'a>,
    pub(super) effects: Effects,
}

/// What an interface has asked for.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub commands: Vec<Command>,
    pub selection: Option<Vec<UnitId>>,
    pub remark: Option<String>,
}

impl<'a> Controls<'a> {
    /// The battle and the screen.
    pub fn view(&self) -> View<'a> {
        self.view
    }

    /// Gives a command as the player, with a player's rights.
    pub fn submit(&mut self, action: Action) {
        let issuer = self.view.faction().map_or(Issuer::Host, Issuer::Player);
        self.effects.commands.push(Command::new(action).with_issuer(issuer));
    }

    /// Sends the game's rules four numbers, which they get as [`Event::Signalled`](leveret_core::Event::Signalled).
    pub fn signal(&mut self, numbers: [u32; 4]) {
        self.submit(Action::Signal(numbers));
    }

    /// Selects these units in place of the others. A player can select only their own.
    pub fn select(&mut self, ids: impl IntoIterator<Item = UnitId>) {
        let is_allowed = |unit: Unit| self.view.faction().is_none_or(|own| own == unit.faction);
        let mut ids: Vec<_> = ids
            .into_iter()
            .filter(|&id| self.view.scene().unit(id).is_none_or(is_allowed))
            .collect();
        ids.sort_unstable();
        ids.dedup();
        self.effects.selection = Some(ids);
    }

    /// Shows a line of text for a few seconds.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.effects.remark = Some(text.into());
    }
}

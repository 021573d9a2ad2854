//! Steps a battle, commands it and answers queries about it.

use leveret_core::{FactionSet, Issuer, Rect, Scene, Unit};
use leveret_host::report::RefusedCommand;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::builder::Builder;
use crate::engine::{Engine, Remote};
use crate::error::{JsError, js_error};
use crate::lengths::{length, point};
use crate::{ids, objects};

#[wasm_bindgen]
impl Engine {
    pub fn facts(&self, out: &Builder) {
        objects::facts(out, &self.session);
    }

    pub fn text(&self) -> String {
        self.session.scenario().text().into()
    }

    pub fn step(&mut self, ticks: u32, until_decided: bool) -> Result<(), JsError> {
        for _ in 0..ticks {
            if until_decided && self.is_decided() {
                break;
            }
            self.session.step().map_err(js_error)?;
        }
        Ok(())
    }

    pub fn tick(&self) -> f64 {
        self.scene().tick() as f64
    }

    pub fn is_decided(&self) -> bool {
        self.scene().outcome().is_some()
    }

    /// Counts each faction's living units. A count that fog hides is NaN.
    ///
    /// A server's fog always hides. That of a battle in the page only does with `as_seen`.
    pub fn alive(&self, out: &Builder, as_seen: bool) {
        let world = self.shown_session().world();
        let is_fogged = as_seen && self.watcher().is_none() && world.settings().fog();
        let fogged =
            self.viewer().player().filter(|_| is_fogged).map(|faction| world.seen_by(faction));
        let scene = fogged.as_ref().map_or(self.scene(), |fogged| fogged as &dyn Scene);
        for faction in scene.settings().factions().iter() {
            out.number(scene.alive(faction).map_or(f64::NAN, f64::from));
        }
    }

    pub fn report(&self, out: &Builder) {
        let session = &self.session;
        objects::report(out, &session.log().report(session.scenario(), session.world()));
    }

    /// With `as_player`, the command has the rights of the faction that the viewer plays, if it plays one.
    pub fn command(&mut self, text: &str, as_player: bool) -> Result<(), JsError> {
        if let Remote::Watcher(watcher) = &mut self.remote {
            return Ok(watcher.submit_written(text)?);
        }
        let mut command = self.shown_session().scenario().command(text)?;
        if let Some(faction) = self.viewer().player().filter(|_| as_player) {
            command = command.with_issuer(Issuer::Player(faction));
        }
        if let Remote::Peer(peer) = &mut self.remote {
            peer.submit(command);
            return Ok(());
        }
        if self.session.timeline().is_some() {
            return Err(js_error("a recording takes no commands"));
        }
        self.session.submit(command).map_err(|refusal| {
            let cause = RefusedCommand::new(command, refusal, None).cause();
            js_error(format_args!("the command was refused: {cause}"))
        })
    }

    pub fn events(&self, out: &Builder) {
        objects::events(out, &self.session);
    }

    pub fn refusals(&self, out: &Builder) {
        objects::refusals(out, &self.session);
    }

    pub fn refusal_count(&self) -> f64 {
        self.session.log().refusal_count() as f64
    }

    pub fn dropped_events(&self) -> u32 {
        self.session.world().events().dropped()
    }

    pub fn unit(&self, out: &Builder, id: f64) {
        self.list_units(
            out,
            &mut self.session.world().units().get(ids::from_number(id)).into_iter(),
        )
    }

    pub fn in_rect(&self, out: &Builder, x0: f64, y0: f64, x1: f64, y1: f64, factions: u8) {
        self.list_units(
            out,
            &mut self
                .session
                .world()
                .units()
                .in_rect(Rect::new(point(x0, y0), point(x1, y1)), self.faction_set(factions)),
        )
    }

    pub fn in_circle(&self, out: &Builder, x: f64, y: f64, radius: f64, factions: u8) {
        self.list_units(
            out,
            &mut self.session.world().units().in_circle(
                point(x, y),
                length(radius),
                self.faction_set(factions),
            ),
        )
    }

    pub fn nearest(&self, out: &Builder, x: f64, y: f64, factions: u8) {
        self.list_units(
            out,
            &mut self
                .session
                .world()
                .units()
                .nearest(point(x, y), self.faction_set(factions))
                .into_iter(),
        )
    }
}

impl Engine {
    fn scene(&self) -> &dyn Scene {
        self.watcher().map_or(self.shown_session().world(), |watcher| watcher.mirror())
    }

    fn faction_set(&self, mask: u8) -> FactionSet {
        FactionSet::ALL.iter().filter(|faction| (mask >> faction.index()) & 1 != 0).collect()
    }

    fn list_units(&self, out: &Builder, units: &mut dyn Iterator<Item = Unit>) {
        objects::units(out, self.session.scenario(), units)
    }
}

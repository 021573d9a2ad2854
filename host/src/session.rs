//! A battle on show: all that an interactive frontend needs but its window.

use std::time::Duration;

use leveret_core::render::{Area, Damage, Format, Surface};
use leveret_core::viewer::{Input, Request, Viewer};
use leveret_core::{BuiltIn, limits};

use crate::{Artwork, HeapWorld, InputError, Scenario};

/// The most units that can be selected. Each takes a command for an order, and two orders may wait.
const MAX_SELECTED: usize = 30_000;
/// Enough for tiles of 16 pixels at 1920×1080.
const TILES: usize = 8192;

/// A scenario's world with a viewer on it.
#[derive(Debug)]
pub struct Session {
    scenario: Scenario,
    artwork: Artwork,
    world: HeapWorld,
    viewer: Viewer<Vec<u64>>,
    damage: Damage<Vec<u64>>,
    /// Stays until the next good scenario.
    mistake: String,
    /// Stays until the next tick.
    refusal: String,
}

impl Session {
    /// A running battle on a screen of this size.
    pub fn new(scenario: Scenario, width: u16, height: u16) -> Result<Self, InputError> {
        let scenario = with_room_for_orders(scenario);
        let (world, (artwork, mistake)) =
            (scenario.world(&BuiltIn)?, Artwork::making_do(&scenario));
        let viewer = Viewer::new(vec![0; MAX_SELECTED], &world, width, height);
        let mistake = mistake.map(|error| error.to_string()).unwrap_or_default();
        Ok(Self {
            scenario,
            artwork,
            world,
            viewer,
            damage: Damage::new(vec![0; TILES]),
            mistake,
            refusal: String::new(),
        })
    }

    /// Starts a new scenario. If it is a mistake, that is shown and the old battle carries on.
    pub fn replace(&mut self, loaded: Result<Scenario, InputError>) {
        match loaded.and_then(|scenario| Self::new(scenario, 0, 0)) {
            Ok(mut new) => {
                std::mem::swap(&mut self.viewer, &mut new.viewer);
                new.viewer.follow(&new.world);
                *self = new;
            }
            Err(error) => self.mistake = error.to_string(),
        }
    }

    /// Takes one input.
    pub fn handle(&mut self, input: Input) {
        if let Input::Resize { .. } = input {
            self.damage.forget();
        }
        let mut requests = Vec::new();
        self.viewer.handle(input, &self.world, &mut |request| requests.push(request));
        for request in requests {
            match request {
                Request::Command(command) => {
                    if let Err(refusal) = self.world.submit(command) {
                        self.refusal = format!("Not every unit got that order: {refusal}");
                    }
                }
                Request::Restart => self.replace(Ok(self.scenario.clone())),
                _ => {}
            }
        }
    }

    /// Lets the time since the last frame go by, and runs the ticks that fall due. Once
    /// `is_out_of_time` says so, the rest are dropped, and the battle slows down.
    pub fn pass(&mut self, elapsed: Duration, is_out_of_time: impl Fn() -> bool) {
        self.viewer.pass(elapsed);
        while self.viewer.take_tick() {
            self.world.step(&BuiltIn);
            self.refusal.clear();
            if is_out_of_time() {
                self.viewer.clock_mut().drop_backlog();
                break;
            }
        }
    }

    /// Brings `pixels`, which hold the last frame, up to date, and gives the rectangles that changed.
    pub fn paint<F: Format>(&mut self, pixels: &mut [F::Pixel]) -> &[Area] {
        let notice = if self.mistake.is_empty() { &self.refusal } else { &self.mistake };
        let picture = self.viewer.picture(&self.world, &self.artwork).with_notice(notice);
        let mut surface = Surface::<F>::new(pixels, self.viewer.camera().screen());
        let areas = self.damage.find(&picture);
        areas.iter().for_each(|&area| surface.paint_area(&picture, area));
        areas
    }

    /// The scenario on show.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Its world.
    pub fn world(&self) -> &HeapWorld {
        &self.world
    }

    /// Its world, to step it or to submit a command.
    pub fn world_mut(&mut self) -> &mut HeapWorld {
        &mut self.world
    }

    /// How it looks.
    pub fn artwork(&self) -> &Artwork {
        &self.artwork
    }

    /// The viewer.
    pub fn viewer(&self) -> &Viewer<Vec<u64>> {
        &self.viewer
    }

    /// The viewer, to set its camera or its clock.
    pub fn viewer_mut(&mut self) -> &mut Viewer<Vec<u64>> {
        &mut self.viewer
    }
}

fn with_room_for_orders(scenario: Scenario) -> Scenario {
    let capacity = scenario.setup().capacity();
    let wanted = scenario.setup().commands().len() as u32 + 2 * capacity.units() + 1024;
    scenario
        .with_capacity(capacity.with_commands(wanted.clamp(capacity.commands(), limits::COMMANDS)))
}

//! All that joins a battle to ggrs: inputs become commands, and a rollback is a copy.

use ggrs::{Config, GgrsRequest, PredictDefault};
use leveret_core::{
    Action, Block, BuiltIn, Command, FactionId, Issuer, Order, OtherCapacity, Point,
};
use leveret_host::{HeapWorld, InputError, Scenario};
use serde::{Deserialize, Serialize};

/// What a player does in one tick. ggrs splits a packet evenly among the players, so every input
/// must have the same size. An enum with data in only some variants would not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Input {
    verb: Verb,
    place: [u16; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Verb {
    #[default]
    Nothing,
    Charge,
    LineUp,
}

#[derive(Debug)]
pub(crate) struct Setup;

impl Config for Setup {
    type Input = Input;
    /// An order is given once, so the best guess is that there is none.
    type InputPredictor = PredictDefault;
    /// The worlds stay in our own ring, so that saving one allocates nothing.
    type State = ();
    type Address = std::net::SocketAddr;
}

pub(crate) struct Battle {
    pub world: HeapWorld,
    ring: Vec<HeapWorld>,
    /// They are in order of tick. The newest may still be rolled back.
    pub hashes: Vec<u64>,
    pub rollbacks: u32,
}

impl Battle {
    pub(crate) fn new(scenario: &Scenario, max_prediction: usize) -> Result<Self, InputError> {
        let world = scenario.playable_world(&BuiltIn)?;
        Ok(Self {
            ring: vec![world.clone(); max_prediction + 2],
            hashes: vec![world.hash()],
            world,
            rollbacks: 0,
        })
    }

    pub(crate) fn serve(&mut self, requests: Vec<GgrsRequest<Setup>>) -> Result<(), OtherCapacity> {
        let length = self.ring.len();
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    self.ring[frame as usize % length].copy_from(&self.world)?;
                    cell.save(frame, Some(()), Some(self.hashes[frame as usize].into()));
                }
                GgrsRequest::LoadGameState { frame, .. } => {
                    self.world.copy_from(&self.ring[frame as usize % length])?;
                    self.hashes.truncate(frame as usize + 1);
                    self.rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.advance(inputs.into_iter().map(|(input, _)| input))
                }
            }
        }
        Ok(())
    }

    pub(crate) fn advance(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for (faction, input) in (0..).map(FactionId::new).zip(inputs) {
            let [x, y] = input.place.map(i32::from);
            let action = match input.verb {
                Verb::Nothing => continue,
                Verb::Charge => Action::Order(faction.into(), Order::Charge),
                Verb::LineUp => Action::LineUp(faction.into(), Block::at(Point::whole(x, y))),
            };
            // A bad order is refused on every peer alike.
            let _ = self.world.submit(Command::new(action).with_issuer(Issuer::Player(faction)));
        }
        self.world.step(&BuiltIn);
        self.hashes.push(self.world.hash());
    }
}

/// Makes up a player's input.
pub(crate) fn bot(player: usize, tick: u64) -> Input {
    match (tick + 17 * player as u64) % 50 {
        10 => Input { verb: Verb::LineUp, place: [200 + (tick % 600) as u16, 300] },
        30 => Input { verb: Verb::Charge, place: [0; 2] },
        _ => Input::default(),
    }
}

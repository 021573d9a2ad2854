//! Answers each message that a client sends.

use leveret_core::interest::{Feed, Survey, VERSION};
use tungstenite::Bytes;

use super::access::{RateLimits, Tokens, seen_by};
use super::blocks::BlockPool;
use super::client::Client;
use super::mailbox::ClientRequest;
use super::places::Places;
use crate::base::HeapWorld;
use crate::pictures::Artwork;
use crate::remote::wire::{self, FromClient, FromServer, NEEDS_TOKEN, Seat, UnitIds};
use crate::scenario::Scenario;

pub(super) const FULL: &str = "the server is full";
const SPRITE_BYTES: usize = 1 << 20;
const WELCOME_BYTES: usize = 64 << 10;
const SPEED_PERCENT: std::ops::RangeInclusive<u16> = 1..=1600;

/// The handler holds the state that is needed to answer a client.
pub(super) struct RequestHandler {
    pub world: HeapWorld,
    tokens: Tokens,
    pub rate_limits: RateLimits,
    greetings: [Bytes; 2],
    /// Each client that has been greeted has its seat here.
    pub seated: Vec<Seat>,
    places: Places,
    blocks: BlockPool,
    scenario: Scenario,
    pub requests: Vec<ClientRequest>,
}

impl RequestHandler {
    /// Makes a handler, and uses `survey_block` as scratch memory to encode the welcome.
    pub(super) fn new(
        scenario: &Scenario,
        world: HeapWorld,
        tokens: Tokens,
        places: Places,
        survey_block: &mut [u64],
    ) -> Self {
        let mut buffer = vec![0; WELCOME_BYTES];
        let welcome = Survey::new(survey_block, &world)
            .and_then(|survey| survey.welcome(&mut buffer))
            .unwrap_or_default()
            .to_vec();
        let labels = FromServer::Labels(&Artwork::labels(scenario, SPRITE_BYTES)).to_bytes();
        Self {
            world,
            tokens,
            rate_limits: RateLimits::new(),
            greetings: [welcome.into(), labels.into()],
            seated: Vec::new(),
            places,
            blocks: BlockPool::default(),
            scenario: scenario.clone(),
            requests: Vec::new(),
        }
    }

    /// Handles one message. An error is the reason for dropping the client.
    pub(super) fn answer(&mut self, client: &mut Client, message: &[u8]) -> Result<(), String> {
        const UNREADABLE: &str = "a message cannot be read";
        match (FromClient::read(message).ok_or(UNREADABLE)?, &mut client.feed) {
            (FromClient::Hello { version: VERSION, things, token }, None) => {
                self.greet(client, things as usize, token)?
            }
            (FromClient::Hello { version, .. }, None) => {
                return Err(format!("this server speaks version {VERSION}, not {version}"));
            }
            (FromClient::Hello { .. }, Some(_)) | (_, None) => {
                return Err("one hello must come first".into());
            }
            (FromClient::Interest(request), Some(feed)) => feed.handle(request),
            (FromClient::Commands(commands), _) => {
                for command in commands {
                    match self.rate_limits.admit(
                        client.seat,
                        command.ok_or(UNREADABLE)?,
                        &self.scenario,
                        &mut self.world,
                    ) {
                        Ok(command) => self.requests.extend(command.map(ClientRequest::Command)),
                        Err(remark) => {
                            client.remark = Some(remark);
                            break;
                        }
                    }
                }
            }
            (FromClient::RollCall(ids), _) => self.call_roll(client, ids),
            _ if client.seat != Seat::Host => {
                client.remark = Some("Pausing and changing the speed take the host's token".into())
            }
            (FromClient::SetPace(pace), _) if !SPEED_PERCENT.contains(&pace.speed_percent) => {
                client.remark = Some("That speed is out of range".into())
            }
            (FromClient::SetPace(pace), _) => self.requests.push(ClientRequest::Pace(pace)),
            (FromClient::Step, _) => self.requests.push(ClientRequest::Step),
        }
        Ok(())
    }

    fn greet(
        &mut self,
        client: &mut Client,
        things: usize,
        token: &[u8],
    ) -> Result<(), &'static str> {
        let seat = self.tokens.seat(token);
        let held = self.seated.iter().filter(|&&other| Some(other) == seat).count();
        let has_kept_place = seat.is_some_and(|seat| seat != Seat::Spectator)
            && held < self.places.kept_for_each_seat;
        if seat.is_none() && self.world.settings().fog() {
            return Err(NEEDS_TOKEN);
        } else if self.seated.len() >= self.places.open && !has_kept_place {
            return Err(FULL);
        }
        self.seated.push(seat.unwrap_or_default());
        // A server that was started again has new tokens, and its old players may still want to
        // watch.
        client.remark = (seat.is_none() && !token.is_empty())
            .then(|| "That token is not this server's, so you can only watch".into());
        client.seat = seat.unwrap_or_default();
        let feed = Feed::new(self.blocks.lend(things));
        client.feed = Some(
            seen_by(client.seat, self.world.settings()).into_iter().fold(feed, Feed::with_fog),
        );
        self.greetings.iter().for_each(|message| client.send(message.clone()));
        client.send(FromServer::Seat(client.seat).to_bytes());
        // An empty answer tells the client that it may call the roll.
        self.call_roll(client, UnitIds::NONE);
        if client.seat != Seat::Spectator {
            client.send(FromServer::Tally(&[]).to_bytes());
        }
        Ok(())
    }

    /// Tells a client which of these units it can no longer command. It learns nothing of others'.
    fn call_roll(&self, client: &mut Client, ids: UnitIds<'_>) {
        if client.seat == Seat::Spectator || !client.can_take_more() {
            return;
        }
        let units = self.world.units();
        let commands = |faction| [Seat::Host, Seat::Player(faction)].contains(&client.seat);
        let gone =
            ids.iter().filter(|&id| !units.get(id).is_some_and(|unit| commands(unit.faction)));
        client.send(wire::gone(gone));
    }
}

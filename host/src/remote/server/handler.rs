//! Answers each message that a client sends.

use leveret_core::interest::{Feed, Survey, VERSION};
use leveret_core::{Command, Refusal};
use tungstenite::Bytes;

use super::access::{RateLimits, Rejection, Tokens, seen_by};
use super::blocks::BlockPool;
use super::client::Client;
use super::lockstep::{Follower, RelayBudgets, is_trespass};
use super::mailbox::{ClientRequest, PeerNews};
use super::places::Places;
use crate::base::HeapWorld;
use crate::pictures::Artwork;
use crate::remote::wire::{
    self, Commands, FromClient, FromServer, NEEDS_TOKEN, Offer, Seat, UNREADABLE, UnitIds,
};
use crate::scenario::Scenario;

pub(super) const FULL: &str = "the server is full";
const SPRITE_BYTES: usize = 1 << 20;
const WELCOME_BYTES: usize = 64 << 10;
const SPEED_PERCENT: std::ops::RangeInclusive<u16> = 1..=1600;

/// Who may take a seat, and what they are offered.
pub(super) struct Admission<'a> {
    pub tokens: Tokens,
    pub places: Places,
    pub offer: Option<Offer<'a>>,
}

/// The handler holds the state that is needed to answer a client.
pub(super) struct RequestHandler {
    pub world: HeapWorld,
    tokens: Tokens,
    rate_limits: RateLimits,
    relay_budgets: RelayBudgets,
    greetings: Vec<Bytes>,
    /// In lockstep, a peer's commands wait for at most this many ticks.
    delay_ticks: Option<u64>,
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
        Admission { tokens, places, offer }: Admission<'_>,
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
            relay_budgets: RelayBudgets::new(),
            greetings: [welcome, labels, FromServer::Published(&[]).to_bytes()]
                .into_iter()
                .chain(offer.map(|offer| FromServer::Offer(offer).to_bytes()))
                .map(Bytes::from)
                .collect(),
            delay_ticks: offer.map(|offer| offer.delay_ticks),
            seated: Vec::new(),
            places,
            blocks: BlockPool::default(),
            scenario: scenario.clone(),
            requests: Vec::new(),
        }
    }

    /// Gives the seats back what they have earned in this many ticks.
    pub(super) fn refill(&mut self, ticks: u64) {
        let ticks_per_second = self.world.settings().ticks_per_second();
        self.rate_limits.refill(ticks, ticks_per_second);
        self.relay_budgets.refill(ticks, ticks_per_second);
    }

    /// Handles one message. An error is the reason for dropping the client.
    pub(super) fn answer(&mut self, client: &mut Client, message: &[u8]) -> Result<(), String> {
        let message = FromClient::read(message).ok_or(UNREADABLE)?;
        // A peer is not ready until it has opened its save.
        client.is_ready |= !matches!(message, FromClient::Hello { .. } | FromClient::Join);
        match (message, &mut client.feed) {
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
            (FromClient::Commands(commands), _) => self.take_commands(client, commands)?,
            (FromClient::Written(texts), _) => self.take_written(client, texts),
            (
                message @ (FromClient::Join
                | FromClient::Progress(_)
                | FromClient::Timed(..)
                | FromClient::Mismatch(_)),
                _,
            ) => self.answer_peer(client, message)?,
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

    /// Admits a batch of commands, up to the first that is turned down.
    fn take_commands(&mut self, client: &mut Client, commands: Commands<'_>) -> Result<(), String> {
        for command in commands {
            if let Err(rejection) = self.admit(client.seat, command.ok_or(UNREADABLE)?) {
                client.remark = Some(rejection.to_string());
                break;
            }
        }
        Ok(())
    }

    fn take_written(&mut self, client: &mut Client, texts: &str) {
        let taken = texts.split_terminator('\0').try_for_each(|text| {
            let command = self.rate_limits.read(client.seat, text, &self.scenario)?;
            self.admit(client.seat, command)
        });
        if let Err(rejection) = taken {
            client.remark = Some(rejection.to_string());
        }
    }

    fn admit(&mut self, seat: Seat, command: Command) -> Result<(), Rejection> {
        let admitted = self.rate_limits.admit(seat, command, &self.scenario, &mut self.world);
        // Outside lockstep, naming a trespass would tell a player who lives in the fog.
        if let Some(faction) = seat.faction().filter(|_| self.delay_ticks.is_some())
            && (matches!(admitted, Err(Rejection::Refused(Refusal::Forbidden)))
                || admitted.is_ok() && is_trespass(faction, &command, &self.world))
        {
            self.tell(PeerNews::Trespass(faction));
        }
        let Some(command) = admitted? else { return Ok(()) };
        if self.delay_ticks.is_some() && !self.relay_budgets.pay(seat, &command) {
            self.tell(PeerNews::Flood(seat));
            return Err(Rejection::TooMany);
        }
        self.requests.push(ClientRequest::Command(command));
        Ok(())
    }

    /// Admits those of a peer's commands whose delay is over. If the peer is being dropped, it admits them all.
    pub(super) fn take_due_commands(&mut self, client: &mut Client) -> Result<(), String> {
        let tick = if client.drop_reason.is_some() { u64::MAX } else { self.world.tick() };
        while let Some(batch) = client.follower.as_mut().and_then(|peer| peer.take_due(tick)) {
            self.take_commands(client, Commands::squeezed(&batch))?;
        }
        Ok(())
    }

    fn answer_peer(&mut self, client: &mut Client, message: FromClient<'_>) -> Result<(), String> {
        let delay_ticks = self.delay_ticks.ok_or("this server does not run in lockstep")?;
        match (message, &mut client.follower) {
            (FromClient::Join, None) => {
                client.follower = Some(Follower::default());
                // A verdict that was sent before the join had the fog's gaps in it.
                client.verdict = None;
                self.tell(PeerNews::WantsSave);
            }
            (_, None) | (FromClient::Join, _) => return Err("one join must come first".into()),
            (_, Some(follower)) if !follower.is_following() => {}
            (FromClient::Progress(ticks), _) => {
                // A peer cannot claim ticks that are yet to come.
                let ticks = ticks.min(self.world.tick());
                client.seat.faction().into_iter().for_each(|faction| {
                    self.tell(PeerNews::Progress(faction, ticks));
                });
            }
            (FromClient::Timed(..), _) if client.seat == Seat::Spectator => {
                client.remark = Some(Rejection::NoToken.to_string())
            }
            (FromClient::Timed(due, commands), Some(follower)) => {
                follower.delay(due.min(self.world.tick() + delay_ticks), commands);
                self.take_due_commands(client)?;
            }
            (FromClient::Mismatch(tick), Some(follower)) => {
                follower.leave();
                self.tell(PeerNews::Mismatch(client.seat, tick));
                self.tell(PeerNews::WantsSave);
            }
            _ => {}
        }
        Ok(())
    }

    fn tell(&mut self, news: PeerNews) {
        self.requests.push(ClientRequest::Peer(news));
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

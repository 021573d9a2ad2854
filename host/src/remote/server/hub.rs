//! The thread that talks to every client, from its own copy of the world.

use std::collections::BTreeMap;
use std::net::TcpListener;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use leveret_core::FactionId;
use leveret_core::interest::{Feed, Survey, VERSION, feed_words, survey_words};
use tungstenite::Bytes;
use tungstenite::protocol::frame::coding::CloseCode;

use super::access::{Allowances, Tokens, seen_by};
use super::client::Client;
use super::door::Door;
use super::{ServerOptions, Shared, Wish};
use crate::remote::wire::{FromClient, FromServer, MAX_THINGS, Pace, Seat};
use crate::{Artwork, HeapWorld, Scenario};

/// With no new tick, the sockets are looked at this often.
const POLL_GAP: Duration = Duration::from_millis(8);
const MINIMAP_GAP: Duration = Duration::from_millis(500);
const HEARTBEAT: Duration = Duration::from_secs(1);
/// Places beyond the limit, so that spectators cannot shut out the players and the host.
const KEPT_FOR_TOKENS: usize = 16;
const MAX_UNGREETED: usize = 256;
const FULL: &str = "the server is full";
/// After this much of a round, the hub listens again before it makes more updates.
const ROUND: Duration = Duration::from_millis(10);
const SPRITE_BYTES: usize = 1 << 20;
const WELCOME_BYTES: usize = 32 << 10;
const SPEED_PERCENT: std::ops::RangeInclusive<u16> = 1..=1600;

pub(super) struct Hub {
    shared: Arc<Shared>,
    options: ServerOptions,
    door: Door,
    clients: Vec<Client>,
    desk: Desk,
    pace: Pace,
    survey: Vec<u64>,
    message: Vec<u8>,
    /// For each faction in fog, or for those who see all.
    minimaps: BTreeMap<Option<FactionId>, Minimap>,
    is_behind: bool,
}

/// What is needed to answer a client.
struct Desk {
    world: HeapWorld,
    tokens: Tokens,
    allowances: Allowances,
    greetings: [Bytes; 2],
    seated: usize,
    max_clients: usize,
    wishes: Vec<Wish>,
}

#[derive(Default)]
struct Minimap {
    message: Bytes,
    /// Counts its changes.
    serial: u64,
    /// The tick that it shows, and when it was made.
    made: Option<(u64, Instant)>,
}

impl Hub {
    pub(super) fn new(
        listener: TcpListener,
        scenario: &Scenario,
        world: HeapWorld,
        tokens: Tokens,
        options: &ServerOptions,
        shared: Arc<Shared>,
    ) -> Self {
        let (mut survey, mut welcome) =
            (vec![0; survey_words(world.capacity(), MAX_THINGS)], vec![0; WELCOME_BYTES]);
        let welcome = Survey::new(&mut survey, &world)
            .and_then(|survey| survey.welcome(&mut welcome))
            .unwrap_or_default()
            .to_vec();
        let greetings = [
            welcome.into(),
            FromServer::Labels(&Artwork::labels(scenario, SPRITE_BYTES)).to_bytes().into(),
        ];
        let pace = shared.mailbox().pace;
        Self {
            shared,
            options: options.clone(),
            door: Door::new(listener, options.clone()),
            clients: Vec::new(),
            desk: Desk {
                world,
                tokens,
                allowances: Allowances::new(),
                greetings,
                seated: 0,
                max_clients: options.max_clients,
                wishes: Vec::new(),
            },
            pace,
            survey,
            message: vec![0; options.budget_bytes],
            minimaps: BTreeMap::new(),
            is_behind: false,
        }
    }

    pub(super) fn run(mut self) {
        while self.exchange_mail() {
            let now = Instant::now();
            self.admit(now);
            self.listen(now);
            self.is_behind = self.tell(now, ROUND);
            self.clients.retain_mut(|client| {
                client.fault.take().map(|fault| client.close(CloseCode::Policy, &fault)).is_none()
            });
        }
        self.tell(Instant::now(), HEARTBEAT);
        self.clients
            .iter_mut()
            .for_each(|client| client.close(CloseCode::Away, "the server has closed"));
    }

    /// Says whether to go on.
    fn exchange_mail(&mut self) -> bool {
        let (mut mailbox, desk) = (self.shared.mailbox(), &mut self.desk);
        mailbox.wishes.append(&mut desk.wishes);
        mailbox.clients = self.clients.len();
        let waited = self.shared.has_mail.wait_timeout_while(mailbox, POLL_GAP, |mailbox| {
            !self.is_behind && !mailbox.is_fresh && !mailbox.is_closing
        });
        let mailbox = &mut *waited.unwrap_or_else(PoisonError::into_inner).0;
        if std::mem::take(&mut mailbox.is_fresh) {
            std::mem::swap(&mut mailbox.world, &mut desk.world);
            desk.allowances.earn(
                desk.world.tick() - mailbox.world.tick(),
                desk.world.settings().ticks_per_second(),
            );
        }
        self.pace = mailbox.pace;
        !mailbox.is_closing
    }

    fn admit(&mut self, now: Instant) {
        for stream in self.door.attend(now) {
            self.clients.push(Client::new(stream, now));
        }
        // The newest are the likeliest to say hello.
        for client in
            self.clients.iter_mut().rev().filter(|client| client.feed.is_none()).skip(MAX_UNGREETED)
        {
            client.fault = Some(FULL.into());
        }
    }

    fn listen(&mut self, now: Instant) {
        self.desk.seated = self.clients.iter().filter(|client| client.feed.is_some()).count();
        for client in &mut self.clients {
            let mut hear_all = || {
                while let Some(message) = client.receive(now)? {
                    self.desk.answer(client, &message)?;
                }
                client.check_patience(now, self.options.patience)
            };
            if let Err(fault) = hear_all() {
                client.fault = Some(fault);
            }
        }
    }

    /// Those who have cost least go first, so when there is not time for all, the widest views get fewer updates
    /// and the others get theirs. Says whether time ran out.
    fn tell(&mut self, now: Instant, longest: Duration) -> bool {
        let (tick, settings) = (self.desk.world.tick(), self.desk.world.settings());
        let is_due = |client: &Client| {
            client.can_take_more() && client.feed.as_ref().is_some_and(|feed| feed.is_due(tick))
        };
        let is_stale = |minimap: &Minimap| {
            minimap.made.is_none_or(|(shown, made)| shown != tick && now - made >= MINIMAP_GAP)
        };
        // One minimap in a round, since each looks at every unit.
        let wanted = self
            .clients
            .iter()
            .filter(|client| client.feed.is_some())
            .map(|client| seen_by(client.seat, settings))
            .filter(|side| self.minimaps.get(side).is_none_or(is_stale));
        let stale =
            wanted.min_by_key(|side| self.minimaps.get(side).and_then(|minimap| minimap.made));
        let mut survey = (stale.is_some() || self.clients.iter().any(is_due))
            .then(|| Survey::new(&mut self.survey, &self.desk.world))
            .flatten();
        if let Some((side, survey)) = stale.zip(survey.as_mut())
            && let Some(message) = survey.minimap(side, &mut self.message)
        {
            let minimap = self.minimaps.entry(side).or_default();
            *minimap = Minimap {
                serial: minimap.serial + u64::from(minimap.message != message),
                message: Bytes::copy_from_slice(message),
                made: Some((tick, now)),
            };
        }
        self.clients.sort_by_key(|client| client.cost);
        let mut is_late = false;
        for client in &mut self.clients {
            let start = Instant::now();
            if client.can_take_more() && client.feed.is_some() {
                send_news(
                    client,
                    self.pace,
                    self.minimaps.get(&seen_by(client.seat, settings)),
                    now,
                );
                let feed = client.feed.as_mut().filter(|_| !is_late).zip(survey.as_mut());
                if let Some(update) =
                    feed.and_then(|(feed, survey)| feed.update(survey, &mut self.message))
                {
                    client.send(Bytes::copy_from_slice(update));
                    is_late = now.elapsed() > longest;
                }
            }
            client.flush(now);
            client.cost += start.elapsed();
        }
        is_late
    }
}

fn send_news(client: &mut Client, pace: Pace, minimap: Option<&Minimap>, now: Instant) {
    if client.pace.is_none_or(|(told, when)| told != pace || now - when >= HEARTBEAT) {
        client.pace = Some((pace, now));
        client.send(FromServer::Pace(pace).to_bytes());
    }
    if let Some(remark) = client.remark.take() {
        client.send(FromServer::Remark(&remark).to_bytes());
    }
    if let Some(minimap) = minimap
        && std::mem::replace(&mut client.minimap_serial, minimap.serial) != minimap.serial
    {
        client.send(minimap.message.clone());
    }
}

impl Desk {
    /// An error is the reason for dropping the client.
    fn answer(&mut self, client: &mut Client, message: &[u8]) -> Result<(), String> {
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
                    match self.allowances.admit(
                        client.seat,
                        command.ok_or(UNREADABLE)?,
                        &mut self.world,
                    ) {
                        Ok(command) => self.wishes.extend(command.map(Wish::Command)),
                        Err(remark) => {
                            client.remark = Some(remark);
                            break;
                        }
                    }
                }
            }
            _ if client.seat != Seat::Host => {
                client.remark = Some("Pausing and changing the speed take the host's token".into())
            }
            (FromClient::SetPace(pace), _) if !SPEED_PERCENT.contains(&pace.speed_percent) => {
                client.remark = Some("That speed is out of range".into())
            }
            (FromClient::SetPace(pace), _) => self.wishes.push(Wish::Pace(pace)),
            (FromClient::Step, _) => self.wishes.push(Wish::Step),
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
        if seat.is_none() && self.world.settings().fog() {
            return Err("this battle has fog, so it takes a token to watch");
        } else if self.seated
            >= self.max_clients
                + if seat.unwrap_or_default() == Seat::Spectator { 0 } else { KEPT_FOR_TOKENS }
        {
            return Err(FULL);
        }
        self.seated += 1;
        // A server that was started again has new tokens, and its old players may still want to watch.
        client.remark = (seat.is_none() && !token.is_empty())
            .then(|| "That token is not this server's, so you can only watch".into());
        client.seat = seat.unwrap_or_default();
        let feed = Feed::new(vec![0; feed_words(things.min(MAX_THINGS))].into());
        client.feed = Some(
            seen_by(client.seat, self.world.settings()).into_iter().fold(feed, Feed::with_fog),
        );
        self.greetings.iter().for_each(|message| client.send(message.clone()));
        client.send(FromServer::Seat(client.seat).to_bytes());
        Ok(())
    }
}

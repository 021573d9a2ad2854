//! The hub is the thread that talks to every client, from its own copy of the world.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use leveret_core::interest::{Survey, survey_words};
use leveret_core::{FactionId, FactionSet, Settings};
use tungstenite::Bytes;
use tungstenite::protocol::frame::coding::CloseCode;

use super::access::seen_by;
use super::client::Client;
use super::handler::{Admission, FULL, RequestHandler};
use super::listener::Listener;
use super::mailbox::{Audience, Shared};
use super::options::ServerOptions;
use crate::base::{HeapWorld, InputError};
use crate::remote::wire::{CLOSED, FromServer, MAX_THINGS, Pace, Seat, Verdict};
use crate::report::Tally;
use crate::scenario::Scenario;

/// While no new tick arrives, the sockets are polled this often.
const POLL_INTERVAL: Duration = Duration::from_millis(8);
const MINIMAP_INTERVAL: Duration = Duration::from_millis(500);
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A server that is closing goes on sending to its peers for at most this long.
const LAST_TURNS_TIME: Duration = Duration::from_secs(3);

/// After spending this long on updates, the hub reads its sockets again before it makes more.
const UPDATE_BUDGET: Duration = Duration::from_millis(10);

pub(super) struct Hub {
    shared: Arc<Shared>,
    options: ServerOptions,
    listener: Listener,
    clients: Vec<Client>,
    handler: RequestHandler,
    pace: Pace,
    verdict: Option<Verdict>,
    tally: Tally,
    published: Vec<Bytes>,
    max_waiting: usize,
    survey: Vec<u64>,
    message: Vec<u8>,
    /// Each faction in fog has its own minimap. The key `None` is for clients that see everything.
    minimaps: BTreeMap<Option<FactionId>, Minimap>,
    is_behind: bool,
}

#[derive(Default)]
struct Minimap {
    message: Bytes,
    /// The serial number goes up whenever the message changes.
    serial: u64,
    /// The minimap shows this tick, and was made at this time.
    made: Option<(u64, Instant)>,
}

impl Hub {
    pub(super) fn new(
        listener: Listener,
        scenario: &Scenario,
        world: HeapWorld,
        admission: Admission<'_>,
        options: &ServerOptions,
        shared: Arc<Shared>,
    ) -> Result<Self, InputError> {
        let too_big =
            |()| InputError::new(scenario.origin(), "there is not enough memory to serve it");
        let mut survey = bytemuck::try_zeroed_vec(survey_words(world.capacity(), MAX_THINGS))
            .map_err(too_big)?;
        let message = bytemuck::try_zeroed_vec(options.budget_bytes).map_err(too_big)?;
        let max_waiting = admission.places.waiting;
        let handler = RequestHandler::new(scenario, world, admission, &mut survey);
        let pace = shared.mailbox().pace;
        let published = shared.mailbox().published.clone();
        Ok(Self {
            shared,
            options: options.clone(),
            listener,
            clients: Vec::new(),
            handler,
            pace,
            verdict: None,
            tally: Tally::default(),
            published,
            max_waiting,
            survey,
            message,
            minimaps: BTreeMap::new(),
            is_behind: false,
        })
    }

    pub(super) fn run(mut self) {
        while self.exchange_mail() {
            let now = Instant::now();
            self.accept_clients(now);
            self.read_messages(now);
            self.is_behind = self.send_updates(now, UPDATE_BUDGET);
            self.drop_clients();
        }
        let closed = Instant::now();
        self.send_updates(closed, HEARTBEAT);
        // A peer that missed the last turns would never see the end.
        while self.clients.iter().any(Client::is_owed_turns) && closed.elapsed() < LAST_TURNS_TIME {
            std::thread::sleep(POLL_INTERVAL);
            self.read_messages(Instant::now());
            self.send_updates(Instant::now(), UPDATE_BUDGET);
        }
        self.clients.iter_mut().for_each(|client| client.close(CloseCode::Away, CLOSED));
    }

    fn drop_clients(&mut self) {
        for mut client in self.clients.extract_if(.., |client| client.drop_reason.is_some()) {
            // It is being dropped already, so a command that cannot be read changes nothing.
            let _ = self.handler.take_due_commands(&mut client);
            let reason = client.drop_reason.take().unwrap_or_default();
            client.close(CloseCode::Policy, &reason);
        }
    }

    /// Passes requests to the ticking thread, and takes its newest world. Returns false once the
    /// server is closing.
    fn exchange_mail(&mut self) -> bool {
        let mut mailbox = self.shared.mailbox();
        let handler = &mut self.handler;
        mailbox.requests.append(&mut handler.requests);
        mailbox.clients = self.clients.len();
        let ready = self.clients.iter().filter(|client| client.is_ready);
        mailbox.players = ready.filter_map(|client| client.seat.faction()).collect();
        let waited = self.shared.has_mail.wait_timeout_while(mailbox, POLL_INTERVAL, |mailbox| {
            !self.is_behind
                && !mailbox.is_fresh
                && mailbox.relayed.is_empty()
                && !mailbox.is_closing
        });
        let mailbox = &mut *waited.unwrap_or_else(PoisonError::into_inner).0;
        if std::mem::take(&mut mailbox.is_fresh) {
            std::mem::swap(&mut mailbox.world, &mut handler.world);
            self.verdict.clone_from(&mailbox.verdict);
            self.published.clone_from(&mailbox.published);
            if let Some(tally) = mailbox.tally.take() {
                self.tally = tally;
            }
            handler.refill(handler.world.tick() - mailbox.world.tick());
        }
        let now = Instant::now();
        for relayed in mailbox.relayed.drain(..) {
            let followers = self.clients.iter_mut().filter_map(|client| client.follower.as_mut());
            followers.for_each(|follower| follower.queue(&relayed, now));
        }
        for remark in mailbox.remarks.drain(..) {
            let settings = handler.world.settings();
            let is_for = |seat: Seat| match remark.audience {
                Audience::Seat(own) => seat == own,
                Audience::SeatAndUnfogged(own) => seat == own || seen_by(seat, settings).is_none(),
                Audience::Everyone => true,
            };
            for client in self.clients.iter_mut().filter(|client| is_for(client.seat)) {
                client.remark = Some(remark.text.clone());
            }
        }
        self.pace = mailbox.pace;
        !mailbox.is_closing
    }

    fn accept_clients(&mut self, now: Instant) {
        let new = self.clients.iter().filter(|client| client.is_new(now)).count();
        for stream in self.listener.take_sockets().take(self.max_waiting.saturating_sub(new)) {
            self.clients.push(Client::new(stream, now));
        }
        // The oldest silent clients are dropped, since the newest are the likeliest to send a
        // hello.
        for client in self
            .clients
            .iter_mut()
            .rev()
            .filter(|client| client.feed.is_none())
            .skip(self.max_waiting)
        {
            client.drop_reason = Some(FULL.into());
        }
    }

    fn read_messages(&mut self, now: Instant) {
        self.handler.seated = self
            .clients
            .iter()
            .filter(|client| client.feed.is_some())
            .map(|client| client.seat)
            .collect();
        for client in &mut self.clients {
            let mut read_all = || {
                while let Some(message) = client.receive(now)? {
                    self.handler.answer(client, &message)?;
                }
                self.handler.take_due_commands(client)?;
                client.check_timeouts(now, self.options.patience)
            };
            if let Err(drop_reason) = read_all() {
                client.drop_reason = Some(drop_reason);
            }
        }
    }

    /// Sends updates, cheapest client first, and says whether time ran out. When it does, only the
    /// widest views miss an update.
    fn send_updates(&mut self, now: Instant, longest: Duration) -> bool {
        let tick = self.handler.world.tick();
        let settings = self.handler.world.settings();
        let is_due = |client: &Client| {
            client.can_take_more()
                && client.is_watcher()
                && client.feed.as_ref().is_some_and(|feed| feed.is_due(tick))
        };
        let is_stale = |minimap: &Minimap| {
            minimap.made.is_none_or(|(shown, made)| shown != tick && now - made >= MINIMAP_INTERVAL)
        };
        // Only one minimap is made in a round, since each one visits every unit.
        let wanted = self
            .clients
            .iter()
            .filter(|client| client.is_watcher())
            .map(|client| seen_by(client.seat, settings))
            .filter(|side| self.minimaps.get(side).is_none_or(is_stale));
        let stale =
            wanted.min_by_key(|side| self.minimaps.get(side).and_then(|minimap| minimap.made));
        let mut survey = (stale.is_some() || self.clients.iter().any(is_due))
            .then(|| Survey::new(&mut self.survey, &self.handler.world))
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
                send_verdict(client, &self.verdict, &self.tally, settings);
                send_status(client, self.pace, now);
                let is_watcher = client.is_watcher();
                if is_watcher {
                    send_minimap(client, self.minimaps.get(&seen_by(client.seat, settings)));
                    send_published(client, &self.published);
                }
                client.send_relayed();
                let feed =
                    client.feed.as_mut().filter(|_| is_watcher && !is_late).zip(survey.as_mut());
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

fn send_verdict(
    client: &mut Client,
    verdict: &Option<Verdict>,
    tally: &Tally,
    settings: &Settings,
) {
    if client.verdict != *verdict {
        client.verdict.clone_from(verdict);
        let fogged = seen_by(client.seat, settings).filter(|_| client.is_watcher());
        let hide_score = |verdict: Verdict| Verdict { alive: Vec::new(), ..verdict };
        let shown =
            if fogged.is_some() { verdict.clone().map(hide_score) } else { verdict.clone() };
        client.send(FromServer::Verdict(shown).to_bytes());
        if verdict.is_some() && client.seat != Seat::Spectator {
            let factions = fogged.map_or(FactionSet::ALL, |faction| settings.friends_of(faction));
            client.send(FromServer::Tally(&tally.to_bytes(factions)).to_bytes());
        }
    }
}

fn send_status(client: &mut Client, pace: Pace, now: Instant) {
    if client.pace.is_none_or(|(told, when)| told != pace || now - when >= HEARTBEAT) {
        client.pace = Some((pace, now));
        client.send(FromServer::Pace(pace).to_bytes());
    }
    if let Some(remark) = client.remark.take() {
        client.send(FromServer::Remark(&remark).to_bytes());
    }
}

fn send_published(client: &mut Client, published: &[Bytes]) {
    if let Some(words) = client.seat.faction().and_then(|faction| published.get(faction.index()))
        && client.published != *words
    {
        client.published = words.clone();
        client.send(words.clone());
    }
}

fn send_minimap(client: &mut Client, minimap: Option<&Minimap>) {
    if let Some(minimap) = minimap
        && std::mem::replace(&mut client.minimap_serial, minimap.serial) != minimap.serial
    {
        client.send(minimap.message.clone());
    }
}

//! Answers each message that a client sends.

use leveret_core::interest::{Feed, Survey, VERSION, feed_words};
use tungstenite::Bytes;

use super::access::{RateLimits, Tokens, seen_by};
use super::client::Client;
use super::mailbox::ClientRequest;
use crate::base::HeapWorld;
use crate::pictures::Artwork;
use crate::remote::wire::{FromClient, FromServer, MAX_THINGS, Seat};
use crate::scenario::Scenario;

/// This many clients with tokens may join beyond the limit, so that spectators cannot shut out the
/// players and the host.
const RESERVED_FOR_TOKENS: usize = 16;
pub(super) const FULL: &str = "the server is full";
const SPRITE_BYTES: usize = 1 << 20;
const WELCOME_BYTES: usize = 32 << 10;
const SPEED_PERCENT: std::ops::RangeInclusive<u16> = 1..=1600;

/// The handler holds the state that is needed to answer a client.
pub(super) struct RequestHandler {
    pub world: HeapWorld,
    tokens: Tokens,
    pub rate_limits: RateLimits,
    greetings: [Bytes; 2],
    pub seated: usize,
    max_clients: usize,
    pub requests: Vec<ClientRequest>,
}

impl RequestHandler {
    /// Makes a handler, and uses `survey_block` as scratch memory to encode the welcome.
    pub(super) fn new(
        scenario: &Scenario,
        world: HeapWorld,
        tokens: Tokens,
        max_clients: usize,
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
            seated: 0,
            max_clients,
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
        if seat.is_none() && self.world.settings().fog() {
            return Err("this battle has fog, so it takes a token to watch");
        } else if self.seated
            >= self.max_clients
                + if seat.unwrap_or_default() == Seat::Spectator { 0 } else { RESERVED_FOR_TOKENS }
        {
            return Err(FULL);
        }
        self.seated += 1;
        // A server that was started again has new tokens, and its old players may still want to
        // watch.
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

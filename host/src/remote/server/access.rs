//! Decides what each client may do, and limits how often.

use std::{fmt, io};

use leveret_core::{Action, Command, FactionId, Issuer, Refusal, Selection, Settings, limits};
use subtle::ConstantTimeEq;

use crate::base::HeapWorld;
use crate::remote::wire::{MAX_WRITTEN_BYTES, Seat};
use crate::scenario::{COMMANDS_PER_SEAT, Scenario};
use crate::session::check_room;

/// A command for a faction, an army or an area may affect every unit, so it counts as this many commands.
const FACTION_COST: u32 = 500;
/// A player orders each regiment as a group of its own, so a group costs less. Each of its rosters is paid for too.
const GROUP_COST: u32 = 100;
const ROSTER_COST: u32 = 4;
/// Reading a written command takes longer for each of its bytes, and for each army whose name it might have.
const WRITTEN_BYTES_PER_COMMAND: usize = 64;

#[derive(Clone)]
pub(super) struct Tokens(Vec<(Seat, String)>);

impl Tokens {
    /// Draws a random token for each seat. Spectators need one only in a battle with fog.
    pub(super) fn new(settings: &Settings) -> io::Result<Self> {
        let draw = |seat: Seat| {
            let mut bytes = [0; 16];
            getrandom::fill(&mut bytes)
                .map_err(|error| io::Error::other(format!("cannot make a token: {error}")))?;
            Ok((seat, format!("{:032x}", u128::from_le_bytes(bytes))))
        };
        settings
            .factions()
            .iter()
            .map(Seat::Player)
            .chain([Seat::Host])
            .chain(settings.fog().then_some(Seat::Spectator))
            .map(draw)
            .collect::<io::Result<_>>()
            .map(Self)
    }

    pub(super) fn of(&self, seat: Seat) -> Option<&str> {
        self.0.iter().find(|held| held.0 == seat).map(|held| held.1.as_str())
    }

    /// Finds the seat that a token is for. The comparison takes constant time, so it does not
    /// reveal how much of a guess was right.
    pub(super) fn seat(&self, shown: &[u8]) -> Option<Seat> {
        let found = self.0.iter().find(|(_, token)| token.as_bytes().ct_eq(shown).into());
        found.map(|&(seat, _)| seat)
    }
}

impl fmt::Debug for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tokens").finish_non_exhaustive()
    }
}

/// Why a client's command was not admitted.
pub(super) enum Rejection {
    NoToken,
    TooMany,
    Refused(Refusal),
    /// A written command has this mistake.
    Miswritten(String),
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoToken => f.write_str("Giving orders takes a faction's token"),
            Self::TooMany => {
                f.write_str("That is too many orders for one moment of the battle; let it run on")
            }
            Self::Refused(refusal) => write!(f, "The order was refused: {refusal}"),
            Self::Miswritten(mistake) => write!(f, "The command was not understood: {mistake}"),
        }
    }
}

/// A table of seats has an account for each faction, and a last one for all other seats.
pub(super) const ACCOUNTS: usize = limits::FACTIONS + 1;

pub(super) fn account_of(seat: Seat) -> usize {
    seat.faction().map_or(ACCOUNTS - 1, FactionId::index)
}

/// Each seat has an allowance of commands, so that none can fill the queue or slow the tick for the
/// others. It refills twice in each second of battle time.
pub(super) struct RateLimits([u32; ACCOUNTS]);

impl RateLimits {
    pub(super) fn new() -> Self {
        Self([COMMANDS_PER_SEAT; ACCOUNTS])
    }

    pub(super) fn refill(&mut self, ticks: u64, ticks_per_second: u16) {
        let refilled =
            ticks.saturating_mul((2 * COMMANDS_PER_SEAT / u32::from(ticks_per_second)).into());
        self.0 = self
            .0
            .map(|left| refilled.saturating_add(left.into()).min(COMMANDS_PER_SEAT.into()) as u32);
    }

    /// Takes a cost from a seat's allowance.
    fn charge(&mut self, seat: Seat, cost: u32) -> Result<(), Rejection> {
        if seat == Seat::Spectator {
            return Err(Rejection::NoToken);
        }
        let account = &mut self.0[account_of(seat)];
        *account = account.checked_sub(cost).ok_or(Rejection::TooMany)?;
        Ok(())
    }

    /// Reads a command that is written in the scenario's words. The reading is paid for too.
    pub(super) fn read(
        &mut self,
        seat: Seat,
        text: &str,
        scenario: &Scenario,
    ) -> Result<Command, Rejection> {
        let armies = scenario.setup().armies().len();
        self.charge(seat, (1 + (text.len() + armies) / WRITTEN_BYTES_PER_COMMAND) as u32)?;
        if text.len() > MAX_WRITTEN_BYTES {
            return Err(Rejection::Miswritten("it is too long".into()));
        }
        scenario.command(text).map_err(|error| {
            let hint = error.hint().map(|hint| format!("\n{hint}")).unwrap_or_default();
            Rejection::Miswritten(format!("{}{hint}", error.message()))
        })
    }

    /// Checks a client's command by trying it on `copy`. Returns it as it is to be submitted, for
    /// the next tick and with the seat as its issuer, or `None` if it is to be dropped silently.
    pub(super) fn admit(
        &mut self,
        seat: Seat,
        command: Command,
        scenario: &Scenario,
        copy: &mut HeapWorld,
    ) -> Result<Option<Command>, Rejection> {
        self.charge(seat, cost(command.action()))?;
        let issuer = seat.faction().map_or(Issuer::Host, Issuer::Player);
        let unit = if let Some(Selection::Unit(unit)) = command.action().selection() {
            Some(unit)
        } else {
            None
        };
        let command =
            Command::new(command.action()).with_issuer(issuer).with_sequence(command.sequence());
        if seen_by(seat, copy.settings())
            .is_some_and(|faction| names_hidden_unit(command.action(), faction, copy))
        {
            return Ok(None);
        }
        let owner = unit.and_then(|unit| copy.units().get(unit)).map(|unit| unit.faction);
        let tried = if owner.is_some_and(|owner| ![Seat::Player(owner), Seat::Host].contains(&seat))
        {
            Err(Refusal::Forbidden)
        } else if seat == Seat::Host {
            check_room(scenario, copy, &command).and_then(|()| copy.submit(command))
        } else {
            copy.submit(command)
        };
        tried.map(|()| Some(command)).map_err(Rejection::Refused)
    }
}

fn cost(action: Action) -> u32 {
    match (action, action.selection()) {
        (Action::Enlist(_), _) => ROSTER_COST,
        (_, Some(Selection::Unit(_))) => 1,
        (_, Some(Selection::Group(_))) => GROUP_COST,
        _ => FACTION_COST,
    }
}

/// Returns the faction whose fog limits this seat's view, if there is one.
pub(super) fn seen_by(seat: Seat, settings: &Settings) -> Option<FactionId> {
    match seat {
        Seat::Player(faction) if settings.fog() => Some(faction),
        _ => None,
    }
}

/// Says whether an action names a unit that `faction` cannot see. Dead units count as hidden, so
/// that the answer does not reveal which are alive.
fn names_hidden_unit(action: Action, faction: FactionId, world: &HeapWorld) -> bool {
    let is_unseen = |id| {
        !world
            .units()
            .get(id)
            .is_some_and(|unit| world.units().is_seen_by(faction, unit.position, unit.radius))
    };
    matches!(action.selection(), Some(Selection::Unit(id)) if is_unseen(id))
        || action.target().is_some_and(is_unseen)
}

//! Who may do what, and how much of it.

use std::io;

use leveret_core::{Action, Command, FactionId, Issuer, Refusal, Selection, Settings, limits};
use subtle::ConstantTimeEq;

use crate::base::HeapWorld;
use crate::remote::Seat;

/// How many commands a seat may have waiting. It earns as many again twice a second of the battle's time.
pub(super) const COMMANDS_PER_SEAT: u32 = 8000;
/// A command that is not for one unit may be for all of them, so it counts as this many.
const GROUP_COST: u32 = 500;

#[derive(Clone)]
pub(super) struct Tokens(Vec<(Seat, String)>);

impl Tokens {
    /// In fog, it takes a token even to watch.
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

impl std::fmt::Debug for Tokens {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tokens").finish_non_exhaustive()
    }
}

/// How many more commands each seat may give, so that none can fill the queue or slow the tick for the others.
pub(super) struct RateLimits([u32; limits::FACTIONS + 1]);

impl RateLimits {
    pub(super) fn new() -> Self {
        Self([COMMANDS_PER_SEAT; limits::FACTIONS + 1])
    }

    pub(super) fn refill(&mut self, ticks: u64, ticks_per_second: u16) {
        let refilled =
            ticks.saturating_mul((2 * COMMANDS_PER_SEAT / u32::from(ticks_per_second)).into());
        self.0 = self
            .0
            .map(|left| refilled.saturating_add(left.into()).min(COMMANDS_PER_SEAT.into()) as u32);
    }

    /// The command as it may be submitted: for the next tick, and in the seat's own name. It is tried on `copy` first.
    /// `None` if it is to be dropped without a word.
    pub(super) fn admit(
        &mut self,
        seat: Seat,
        command: Command,
        copy: &mut HeapWorld,
    ) -> Result<Option<Command>, String> {
        let (issuer, account) = match seat {
            Seat::Spectator => return Err("Giving orders takes a faction's token".into()),
            Seat::Player(faction) => (Issuer::Player(faction), faction.index()),
            Seat::Host => (Issuer::Host, limits::FACTIONS),
        };
        let unit = if let Some(Selection::Unit(unit)) = command.action().selection() {
            Some(unit)
        } else {
            None
        };
        let left = self.0[account].checked_sub(if unit.is_some() { 1 } else { GROUP_COST });
        self.0[account] =
            left.ok_or("That is too many orders for one moment of the battle; let it run on")?;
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
        } else {
            copy.submit(command)
        };
        tried.map(|()| Some(command)).map_err(|refusal| format!("The order was refused: {refusal}"))
    }
}

/// The faction to whose sight a seat is held, if any.
pub(super) fn seen_by(seat: Seat, settings: &Settings) -> Option<FactionId> {
    match seat {
        Seat::Player(faction) if settings.fog() => Some(faction),
        _ => None,
    }
}

/// A hidden unit and a dead one must get the same answer, and neither may be hunted.
fn names_hidden_unit(action: Action, faction: FactionId, world: &HeapWorld) -> bool {
    let is_unseen = |id| {
        !world
            .units()
            .get(id)
            .is_some_and(|unit| world.units().is_seen_by(faction, unit.position, unit.radius))
    };
    matches!(action.selection(), Some(Selection::Unit(id)) if is_unseen(id))
        || matches!(action, Action::Attack(_, target) if is_unseen(target))
}

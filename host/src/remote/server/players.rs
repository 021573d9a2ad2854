//! What the ticking thread does for the players: it hands factions over to them, waits for them, and feeds the peers.

use std::time::Duration;

use leveret_core::{Action, FactionId, Game};

use super::Server;
use super::mailbox::{Audience, Remark};
use crate::remote::wire::Seat;

const MAX_NOTICES: usize = 100;

impl<G: Game> Server<G> {
    /// A faction's commander stands down for its first player.
    pub(super) fn stand_down_commanders(&mut self) {
        let players = self.hub.shared.mailbox().players;
        let played = self.played;
        for faction in players.iter().filter(|&faction| !played.contains(faction)) {
            self.played = self.played.with(faction);
            if self.will_have_commander(faction)
                && let Err(refusal) = self.submit(Action::SetCommander(faction, false))
            {
                let text = format!("The computer still gives your orders too: {refusal}");
                self.remark(Audience::Seat(Seat::Player(faction)), text);
            }
        }
    }

    /// A scenario gives a faction its commander by a command in the first tick.
    fn will_have_commander(&self, faction: FactionId) -> bool {
        let now = Some(self.world.tick());
        let mut due = self.world.waiting_commands().take_while(|command| command.tick() <= now);
        self.world.commanded().contains(faction)
            || due.any(|command| command.action() == Action::SetCommander(faction, true))
    }

    pub(super) fn waits_for_players(&mut self, elapsed: Duration) -> bool {
        let Some(relay) = &mut self.relay else { return false };
        let players = self.hub.shared.mailbox().players;
        let speed_percent = self.clock.speed_percent();
        // A pause uses up nobody's patience.
        let elapsed = if self.clock.is_paused() { Duration::ZERO } else { elapsed };
        relay.must_wait(elapsed, players, speed_percent, &self.scenario, &self.world)
    }

    pub(super) fn post_for_peers(&mut self) {
        let Some(relay) = &mut self.relay else { return };
        let relayed = relay.take_relayed(&self.scenario, &self.log, &self.world);
        let texts = relay.reminder.take().into_iter().chain(relay.notices.iter().cloned());
        let mut mailbox = self.hub.shared.mailbox();
        mailbox.remarks.extend(texts.map(|text| Remark { text, audience: Audience::Everyone }));
        self.notices.append(&mut relay.notices);
        self.notices.drain(..self.notices.len().saturating_sub(MAX_NOTICES));
        if !relayed.is_empty() {
            mailbox.relayed.extend(relayed);
            self.hub.shared.has_mail.notify_one();
        }
    }
}

//! How a peer keeps its battle the same as the server's, and what it leaves when it cannot.

use leveret_core::Game;

use super::Peer;
use crate::base::InputError;
use crate::base::text::grouped;
use crate::recording::Transcript;
use crate::remote::wire::{self, Commands, FromServer, LOCKSTEP_VERSION, Offer, UNREADABLE};
use crate::scenario::{Scenario, check_game, save_with};

const ORIGIN: &str = "the server";
/// Turns may wait for a fifth of a second, which evens out their arrival. Any more are run at once.
const BUFFERS_PER_SECOND: u32 = 5;
/// Past this size, the recordings start again from a tick whose hashes agree.
const MAX_TRANSCRIPT_BYTES: usize = 16 << 20;

impl<G: Game> Peer<G> {
    pub(super) fn take_offer(&mut self, offer: Offer<'_>) -> Result<(), InputError> {
        if offer.version != LOCKSTEP_VERSION {
            return Err(InputError::new(ORIGIN, "its lockstep needs a newer Leveret"));
        }
        check_game(ORIGIN, offer.game_name, self.session.game())?;
        // A peer that returns must find the battle that it left.
        let expected = *self.fingerprint.get_or_insert(offer.fingerprint);
        if expected != offer.fingerprint {
            let found = offer.fingerprint;
            let message =
                format!("its set-up has the fingerprint {found:016x}, and not {expected:016x}");
            return Err(InputError::new(ORIGIN, message));
        }
        self.delay_ticks = Some(offer.delay_ticks);
        Ok(())
    }

    /// Runs one of the server's ticks if one is due, and says whether it did.
    #[doc(hidden)]
    pub fn run_due_tick(&mut self) -> bool {
        let pace = self.connection.pace;
        let rate = u32::from(self.session.world().settings().ticks_per_second());
        let buffered = 1 + rate * u32::from(pace.speed_percent) / (100 * BUFFERS_PER_SECOND);
        let hurries = self.inbox.turns > buffered || pace.paused;
        while let Some(message) =
            self.inbox.take(|| self.session.viewer_mut().clock_mut().take_tick() || hurries)
        {
            match FromServer::read(&message) {
                Some(FromServer::SaveEnd(hash)) => self.take_save(hash),
                Some(FromServer::Accepted(commands)) => self.take_commands(commands),
                Some(FromServer::Turn(hash)) => return self.take_turn(hash),
                _ => {}
            }
        }
        // Time in which no turn had come is not made up for.
        self.session.viewer_mut().clock_mut().drop_backlog();
        false
    }

    fn take_save(&mut self, hash: u64) {
        let save = std::mem::take(&mut self.inbox.save);
        if self.mismatch.is_some() {
            self.stop(Some(&save));
        } else if let Err(error) = self.join(save, hash) {
            self.refuse(&error);
        }
    }

    fn join(&mut self, save: Vec<u8>, hash: u64) -> Result<(), InputError> {
        let scenario = Scenario::from_keyframe(ORIGIN, save)?;
        self.session.open_relayed(scenario)?;
        self.start_transcripts();
        self.compare(hash);
        self.reported_tick = None;

        let faction = self.connection.seat.faction();
        let presenter = &mut self.session.presenter;
        if presenter.play.is_none() {
            presenter.set_play(faction, true);
        }
        presenter.viewer.set_player(faction);
        Ok(())
    }

    fn start_transcripts(&mut self) {
        let save = self.session.save();
        let tick = self.session.world().tick();
        self.transcripts = Some([Transcript::new(tick, &save), Transcript::new(tick, &save)]);
    }

    fn take_commands(&mut self, commands: &[u8]) {
        for command in Commands::squeezed(commands) {
            let Some((command, transcripts)) = command.zip(self.transcripts.as_mut()) else {
                return self.give_up(format!("No lockstep: {UNREADABLE}"));
            };
            let tick = self.session.world().tick();
            transcripts.iter_mut().for_each(|transcript| transcript.add_command(tick, &command));
            // The server's world took it. If this one does not, a hash will show that.
            let _ = self.session.submit(command);
        }
    }

    fn take_turn(&mut self, hash: Option<u64>) -> bool {
        if self.transcripts.is_none() {
            self.give_up(format!("No lockstep: {UNREADABLE}"));
            return false;
        }
        // Only a recording can fail to step.
        let _ = self.session.step();
        self.session.viewer_mut().count_ticks(1);
        hash.into_iter().for_each(|hash| self.compare(hash));
        true
    }

    /// After a mismatch, the peer runs on only until the server's save comes. Both recordings then end with a
    /// keyframe of one tick, so `diff` can name the field whichever of the two programs runs it.
    fn compare(&mut self, servers_hash: u64) {
        let tick = self.session.world().tick();
        let own_hash = self.session.world().hash();
        if let Some([own, servers]) = &mut self.transcripts {
            own.add_hash(tick, own_hash);
            servers.add_hash(tick, servers_hash);
            let agrees = own_hash == servers_hash && self.mismatch.is_none();
            if agrees && own.added_bytes() > MAX_TRANSCRIPT_BYTES {
                self.start_transcripts();
            }
        }
        if own_hash != servers_hash && self.mismatch.is_none() {
            self.mismatch = Some(tick);
            self.connection.send(wire::mismatch(tick));
        }
    }

    /// Hands out the two recordings of a mismatch, if there was one, and hangs up for good.
    pub(super) fn stop(&mut self, servers_save: Option<&[u8]>) {
        let Some((mismatch, [own, servers])) = self.mismatch.zip(self.transcripts.take()) else {
            return;
        };
        let tick = self.session.world().tick();
        let own_save = save_with(self.session.world(), &[]);
        self.session.add_file("mine.replay", own.finish(tick, Some(&own_save)));
        self.session.add_file("server.replay", servers.finish(tick, servers_save));
        self.give_up(format!(
            "Stopped: the battle differs from the server's at tick {}\nIf both run the same build, give `diff` the .mine.replay and the .server.replay",
            grouped(mismatch)
        ));
    }
}

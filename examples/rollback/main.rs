//! Two players command armies through ggrs, over loopback UDP that delays and loses packets.
//!
//! `cargo run -p leveret-examples --example rollback`

mod game;
mod socket;

use std::error::Error;
use std::time::{Duration, Instant};

use ggrs::{
    DesyncDetection, GgrsError, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use leveret_host::Scenario;

use game::{Battle, Setup, bot};
use socket::PoorSocket;

struct Peer {
    player: usize,
    session: P2PSession<Setup>,
    battle: Battle,
}

impl Peer {
    fn new(
        player: usize,
        socket: PoorSocket,
        other: std::net::SocketAddr,
    ) -> Result<Self, Box<dyn Error>> {
        let session = SessionBuilder::new()
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .with_disconnect_timeout(Duration::from_secs(60))
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(other), 1 - player)?
            .start_p2p_session(socket)?;
        let battle = Battle::new(&Scenario::built_in("skirmish")?, session.max_prediction())?;
        Ok(Self { player, session, battle })
    }

    /// A real game calls this once for each tick of its clock, and then draws `battle.world`.
    fn frame(&mut self) -> Result<(), Box<dyn Error>> {
        self.session.poll_remote_clients();
        if let Some(GgrsEvent::DesyncDetected { frame, .. }) =
            self.session.events().find(|event| matches!(event, GgrsEvent::DesyncDetected { .. }))
        {
            return Err(format!("the peers disagree at tick {frame}").into());
        }
        if self.session.current_state() == SessionState::Running {
            self.session
                .add_local_input(self.player, bot(self.player, self.battle.world.tick()))?;
            match self.session.advance_frame() {
                Ok(requests) => self.battle.serve(requests)?,
                Err(GgrsError::PredictionThreshold) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }
}

/// Plays until both peers are sure of their state at `ticks`.
fn play(ticks: i32, delay: Duration, loss_percent: u32) -> Result<[Peer; 2], Box<dyn Error>> {
    let one = PoorSocket::new(delay, loss_percent)?;
    let two = PoorSocket::new(delay, loss_percent)?;
    let addresses = [one.address()?, two.address()?];
    let mut peers = [Peer::new(0, one, addresses[1])?, Peer::new(1, two, addresses[0])?];
    let deadline = Instant::now() + Duration::from_secs(60);
    while peers.iter().any(|peer| {
        peer.session.current_frame() <= ticks + 2 * peer.session.max_prediction() as i32
    }) {
        peers.iter_mut().try_for_each(Peer::frame)?;
        std::thread::sleep(Duration::from_millis(2));
        if Instant::now() > deadline {
            return Err("the peers lost each other".into());
        }
    }
    Ok(peers)
}

fn main() -> Result<(), Box<dyn Error>> {
    for Peer { player, battle, .. } in play(300, Duration::from_millis(10), 10)? {
        println!(
            "player {player}: hash {:016x} at tick 300, after {} rollbacks",
            battle.hashes[300], battle.rollbacks
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sync_test_session_passes() {
        let mut session =
            SessionBuilder::<Setup>::new().with_check_distance(7).start_synctest_session().unwrap();
        let mut battle =
            Battle::new(&Scenario::built_in("skirmish").unwrap(), session.max_prediction())
                .unwrap();
        for tick in 0..300 {
            (0..2).for_each(|player| session.add_local_input(player, bot(player, tick)).unwrap());
            battle.serve(session.advance_frame().unwrap()).unwrap();
        }
        assert!(battle.rollbacks > 280);
    }

    #[test]
    fn peers_under_delay_and_loss_end_as_one_machine_does() {
        let mut alone = Battle::new(&Scenario::built_in("skirmish").unwrap(), 0).unwrap();
        (0..300).for_each(|tick| alone.advance([bot(0, tick), bot(1, tick)]));
        for peer in play(300, Duration::from_millis(8), 25).unwrap() {
            assert!(peer.battle.rollbacks > 3);
            assert_eq!(peer.battle.hashes[..=300], alone.hashes);
        }
    }
}

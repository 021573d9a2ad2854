//! Two players command armies through ggrs, over loopback UDP that delays and loses packets.
//!
//! `cargo run -p leveret-examples --example rollback`

mod game;
mod socket;

use std::collections::VecDeque;
use std::error::Error;
use std::time::{Duration, Instant};

use ggrs::{DesyncDetection, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SessionState};
use leveret_host::Scenario;

use game::{Battle, Input, Setup, bot};
use socket::PoorSocket;

struct Peer {
    player: usize,
    session: P2PSession<Setup>,
    battle: Battle,
    /// The player has given these orders, and they wait for a tick each.
    orders: VecDeque<Input>,
    /// ggrs has been given this input for this tick.
    sent: Option<(i32, Input)>,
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
        Ok(Self { player, session, battle, orders: VecDeque::new(), sent: None })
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
            let input = self.input_for(self.session.current_frame());
            self.session.add_local_input(self.player, input)?;
            self.battle.serve(self.session.advance_frame()?)?;
        }
        Ok(())
    }

    /// While ggrs waits for the other peer, it stays at one tick and keeps its first input for that
    /// tick. So a new order must wait for a new tick, or it would be lost.
    fn input_for(&mut self, tick: i32) -> Input {
        let sent = self.sent.filter(|&(sent_for, _)| sent_for == tick);
        let input =
            sent.map_or_else(|| self.orders.pop_front().unwrap_or_default(), |(_, input)| input);
        self.sent = Some((tick, input));
        input
    }

    /// Has a bot give an order, once for each tick.
    fn think(&mut self) {
        let tick = self.session.current_frame();
        if self.orders.is_empty() && self.sent.is_none_or(|(sent_for, _)| sent_for != tick) {
            self.orders.push_back(bot(self.player, tick as u64));
        }
    }
}

fn pair(delay: Duration, loss_percent: u32) -> Result<[Peer; 2], Box<dyn Error>> {
    let one = PoorSocket::new(delay, loss_percent)?;
    let two = PoorSocket::new(delay, loss_percent)?;
    let addresses = [one.address()?, two.address()?];
    Ok([Peer::new(0, one, addresses[1])?, Peer::new(1, two, addresses[0])?])
}

/// Plays until both peers are sure of their state at `ticks`.
fn play(ticks: i32, delay: Duration, loss_percent: u32) -> Result<[Peer; 2], Box<dyn Error>> {
    let mut peers = pair(delay, loss_percent)?;
    let deadline = Instant::now() + Duration::from_secs(60);
    while peers.iter().any(|peer| {
        peer.session.current_frame() <= ticks + 2 * peer.session.max_prediction() as i32
    }) {
        peers.iter_mut().for_each(Peer::think);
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
    fn an_order_that_is_given_during_a_stall_is_carried_out() {
        let mut peers = pair(Duration::ZERO, 0).unwrap();
        let play_to = |peers: &mut [Peer; 2], tick| {
            for _ in 0..60_000 {
                if peers.iter().all(|peer| peer.session.confirmed_frame() >= tick) {
                    return;
                }
                peers.iter_mut().try_for_each(Peer::frame).unwrap();
                std::thread::sleep(Duration::from_millis(1));
            }
            panic!("the peers lost each other");
        };
        play_to(&mut peers, 1);
        (0..50).for_each(|_| peers[0].frame().unwrap());
        let stalled_at = peers[0].session.current_frame();
        peers[0].orders.push_back(bot(0, 10));
        peers[0].frame().unwrap();
        assert_eq!(peers[0].session.current_frame(), stalled_at);

        play_to(&mut peers, stalled_at + 20);
        for peer in &peers {
            let first = peer.battle.world.units().iter().next().unwrap();
            assert_eq!(first.wants, leveret_core::Order::LineUp);
        }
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

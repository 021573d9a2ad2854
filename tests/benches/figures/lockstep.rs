//! What lockstep costs a player's link.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use leveret_core::{Action, BuiltIn, FactionId, Group, March, Point};
use leveret_host::{Dialler, Link, Peer, Scenario, Seat, Server, ServerOptions};
use leveret_tests::scenes::run;

use crate::timing::medians;

const TICKS: u64 = 300;
const TICKS_PER_ORDER: u64 = 30;
const UNITS_PER_ORDER: usize = 3000;

/// Passes one connection on to `server`, and counts the bytes that go either way.
fn meter(server: SocketAddr) -> (SocketAddr, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let bytes = Arc::new(AtomicUsize::new(0));
    let counted = Arc::clone(&bytes);
    thread::spawn(move || {
        let near = listener.accept().unwrap().0;
        let far = TcpStream::connect(server).unwrap();
        for (from, to) in [(&near, &far), (&far, &near)] {
            let mut from = from.try_clone().unwrap();
            let mut to = to.try_clone().unwrap();
            let counted = Arc::clone(&counted);
            thread::spawn(move || {
                let mut buffer = [0; 1 << 16];
                while let Ok(length @ 1..) = from.read(&mut buffer)
                    && to.write_all(&buffer[..length]).is_ok()
                {
                    counted.fetch_add(length, Ordering::Relaxed);
                }
            });
        }
    });
    (address, bytes)
}

/// Which of its units a player selects for each order.
#[derive(Clone, Copy)]
enum Selection {
    /// Those nearest to one of them, as a drag would take.
    Box,
    /// The most that a window can select.
    Everyone,
    /// One in every so many, through the whole army.
    Scattered,
}

fn order(peer: &mut Peer, faction: FactionId, selection: Selection) {
    let world = peer.session().world();
    let mut own: Vec<_> = world.units().iter().filter(|unit| unit.faction == faction).collect();
    let middle = own[world.tick() as usize * 7919 % own.len()].position;
    let (stride, count) = match selection {
        Selection::Box => {
            own.sort_by_key(|unit| {
                unit.position.x.dist(middle.x).max(unit.position.y.dist(middle.y))
            });
            (1, UNITS_PER_ORDER)
        }
        Selection::Everyone => (1, 30_000),
        Selection::Scattered => ((own.len() / UNITS_PER_ORDER).max(1), UNITS_PER_ORDER),
    };
    let mut ids: Vec<_> = own.iter().step_by(stride).take(count).map(|unit| unit.id).collect();
    let march = March::to(Point::whole(4000, 4000));
    Group::new(&mut ids).actions(|units| Action::March(units, march)).for_each(|action| {
        peer.submit(action);
    });
}

/// Returns the bytes that blue took to join, and then for each second of the battle.
fn bytes_of(scenario: &Scenario, selection: Option<Selection>) -> [f64; 2] {
    let options = ServerOptions::new().with_port(0).with_lockstep(true);
    let mut server = Server::start(scenario.clone(), &options).unwrap();
    let first_tick = server.world().tick();
    let mut players = [0, 1].map(FactionId::new).map(|faction| {
        let token = server.token(Seat::Player(faction)).unwrap();
        let (address, bytes) = meter(server.address());
        let dialler = Dialler::new(&address.to_string()).unwrap();
        (faction, Peer::new(64, 64).unwrap().with_token(token), dialler, bytes)
    });
    let mut joining = 0;
    let mut last_frame = Instant::now();
    while server.world().tick() < first_tick + TICKS {
        let is_due = server.wait_for_tick(Duration::from_millis(5));
        let tick = server.world().tick();
        if is_due {
            server.step();
        }
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        for (faction, peer, dialler, _) in &mut players {
            if let Some(selection) = selection
                && is_due
                && tick.is_multiple_of(TICKS_PER_ORDER)
            {
                order(peer, *faction, selection);
            }
            dialler.pump_peer(peer);
            peer.pass(elapsed, || false);
            assert!(tick == first_tick || peer.link() == Link::Live, "{}", peer.notice());
        }
        if server.world().tick() == first_tick {
            joining = players[0].3.load(Ordering::Relaxed);
        }
    }
    let seconds = TICKS as f64 / f64::from(server.world().settings().ticks_per_second());
    [joining as f64, (players[0].3.load(Ordering::Relaxed) - joining) as f64 / seconds]
}

/// Late in a battle the armies are mixed and have gaps, so a selection has shorter runs of slots.
fn scenario_at(name: &str, tick: u64) -> Scenario {
    let scenario = Scenario::built_in(name).unwrap();
    if tick == 0 {
        return scenario;
    }
    let mut world = scenario.playable_world(&BuiltIn).unwrap();
    run(&mut world, tick);
    Scenario::from_bytes(name, &scenario.save(&world)).unwrap()
}

pub(crate) fn print_bytes() {
    println!(
        "\n| Battle | To join, MB | kB a second, with no orders | Boxes | Everyone | Scattered |\n|---|---|---|---|---|---|"
    );
    for (name, tick) in
        [("hare-war", 0), ("hare-war-100k", 0), ("hare-war-100k", 3000), ("hare-war-1m", 0)]
    {
        let scenario = scenario_at(name, tick);
        let [joining, idle] = medians(|| bytes_of(&scenario, None));
        let busy = [Selection::Box, Selection::Everyone, Selection::Scattered].map(|selection| {
            format!("{:.1}", medians(|| bytes_of(&scenario, Some(selection)))[1] / 1e3)
        });
        println!(
            "| `{name}`, from tick {tick} | {:.1} | {:.1} | {} |",
            joining / 1e6,
            idle / 1e3,
            busy.join(" | ")
        );
    }
}

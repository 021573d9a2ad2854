//! What remote views cost the server.

use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use leveret_core::interest::{Feed, Lookout, Request, Survey, feed_words, survey_words};
use leveret_core::{BuiltIn, Rect};
use leveret_host::{HeapWorld, Server, ServerOptions};
use leveret_tests::observer::Observer;
use leveret_tests::scenes::{melee, run, scenario, world};
use tungstenite::{Message, WebSocket};

use crate::timing::{Figure, Reading, Target, medians, nanoseconds};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Views: one client's update in a melee of a million / of 10,000, ticks 60 to 80",
        target: Target::None,
        measure: || Reading(update_micros(1_000_000, 0), update_micros(10_000, 0), "µs"),
    },
    Figure {
        title: "Views: a second client's update, with a warm cache, in a melee of a million / of 10,000",
        target: Target::AtMost(1.5),
        measure: || Reading(update_micros(1_000_000, 1), update_micros(10_000, 1), "µs"),
    },
];

const HELLO: [u8; 9] = [128, 1, 0, 0, 0, 0, 128, 0, 0];

/// Returns what a screen of 1280×720 at full scale asks for.
fn view(world: &HeapWorld, x: i32, y: i32) -> Request {
    Lookout::new()
        .look(Rect::whole(x, y, x + 1280, y + 720), &Observer::new(world, 0, 0).mirror)
        .unwrap()
}

fn update_micros(units: u32, client: usize) -> f64 {
    let mut world = world(&melee(units));
    run(&mut world, 60);
    let mut block = vec![0; survey_words(world.capacity(), 32_768)];
    let mut feeds = [0; 2].map(|_| Feed::new(vec![0; feed_words(32_768)]));
    let mut message = vec![0; 1 << 17];
    feeds.iter_mut().for_each(|feed| feed.handle(view(&world, 800, 1000)));
    let mut tick = || {
        world.step(&BuiltIn);
        let mut survey = Survey::new(&mut block, &world).unwrap();
        feeds
            .each_mut()
            .map(|feed| nanoseconds(|| feed.update(&mut survey, &mut message).unwrap().len()))
            [client]
            / 1e3
    };
    tick();
    (0..20).map(|_| tick() / 20.0).sum()
}

fn connect(address: SocketAddr, view: Request) -> WebSocket<TcpStream> {
    let mut socket =
        tungstenite::client(format!("ws://{address}"), TcpStream::connect(address).unwrap())
            .unwrap()
            .0;
    [HELLO.to_vec(), view.to_bytes().to_vec()]
        .into_iter()
        .for_each(|message| socket.send(Message::binary(message)).unwrap());
    socket.get_ref().set_nonblocking(true).unwrap();
    socket
}

fn resident_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? / 1e3)
}

/// The clients are on this machine too. They read their messages and count them.
pub(crate) fn print_load() {
    println!(
        "\n| Clients | Ticks a second | Tick's mean, ms | Its p99 | Updates a second for each | kB a second for each | The whole process, MB |\n|---|---|---|---|---|---|---|"
    );
    for clients in [0, 100] {
        let [rate, mean, p99, updates, kilobytes, megabytes] = medians(|| load(clients));
        let stalled = if clients > 0 { ", one stalled" } else { "" };
        println!(
            "| {clients}{stalled} | {rate:.1} | {mean:.1} | {p99:.1} | {updates:.1} | {kilobytes:.0} | {megabytes:.0} |"
        );
    }
}

/// Serves a melee to this many clients, and returns one row of the table.
fn load(clients: i32) -> [f64; 6] {
    let mut server =
        Server::start(scenario(&melee(100_000)), &ServerOptions::new().with_port(0)).unwrap();
    let views = (0..clients)
        .map(|index| view(server.world(), 450 + index % 10 * 690, 450 + index / 10 * 750));
    let mut sockets: Vec<_> = views.map(|view| connect(server.address(), view)).collect();
    let _stalled = sockets.pop();
    let is_over = AtomicBool::new(false);
    let start = Instant::now();
    let mut millis = Vec::new();
    let [updates, bytes] = thread::scope(|scope| {
        let reader = scope.spawn(|| read_all(&mut sockets, &is_over));
        while millis.len() < 600 {
            if server.wait_for_tick(Duration::from_secs(1)) {
                millis.push(nanoseconds(|| server.step()) / 1e6);
            }
        }
        is_over.store(true, Ordering::Relaxed);
        reader.join().unwrap()
    });
    let seconds = start.elapsed().as_secs_f64();
    let megabytes = resident_megabytes().unwrap_or(f64::NAN);
    let each = |total: f64| total / seconds / sockets.len().max(1) as f64;
    millis.sort_by(f64::total_cmp);
    let mean = millis.iter().sum::<f64>() / 600.0;
    [600.0 / seconds, mean, millis[593], each(updates), each(bytes) / 1e3, megabytes]
}

fn read_all(sockets: &mut [WebSocket<TcpStream>], is_over: &AtomicBool) -> [f64; 2] {
    let mut counts = [0.0; 2];
    while !is_over.load(Ordering::Relaxed) {
        for socket in &mut *sockets {
            while let Ok(message) = socket.read() {
                if let Message::Binary(bytes) = message {
                    counts = [counts[0] + f64::from(bytes[0] == 2), counts[1] + bytes.len() as f64];
                }
            }
        }
        thread::sleep(Duration::from_millis(20));
    }
    counts
}

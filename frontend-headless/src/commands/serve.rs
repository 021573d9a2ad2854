//! `leveret serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use leveret_core::Game;
use leveret_host::files::program_name;
use leveret_host::text::{grouped, printable, printable_json};
use leveret_host::{App, Seat, Server, ServerError, ServerOptions};
use serde_json::json;

use crate::diagnostics;
use crate::failure::Failure;
use crate::interrupt::Interrupt;
use crate::options::ScenarioArgs;
use crate::outputs::paths::{Content, check_outputs};
use crate::outputs::result;
use crate::terminal::console::Console;
use crate::terminal::table::Layout;
use crate::terminal::warnings::{RefusalWarnings, warn};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: ScenarioArgs,
    /// Listen on this address; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// Listen on this port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = ServerOptions::PORT)]
    port: u16,
    /// Also serve the web page from this folder, which `cargo xtask web` builds
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// Let in the pages of this origin too, such as https://example.org; or * for all
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// Turn clients away beyond this many [default: 128]
    #[arg(long, value_name = "N")]
    max_clients: Option<usize>,
    /// Send a coarse map for a view whose update would be longer than this [default: 131072]
    #[arg(long, value_name = "BYTES")]
    budget: Option<usize>,
    /// Let clients run the battle themselves, so that only commands travel. Each then holds the whole state, fog or not
    #[arg(long)]
    lockstep: bool,
    /// In lockstep, delay every command by at least this long [default: 100]
    #[arg(long, value_name = "MS", requires = "lockstep")]
    delay: Option<u64>,
    /// In lockstep, start when this many factions have a player [default: 2]
    #[arg(long, value_name = "N", requires = "lockstep")]
    players: Option<usize>,
    /// Wait for the host to start the battle
    #[arg(long)]
    paused: bool,
    /// Close after this many ticks, rather than at Ctrl-C
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Write a recording, for `leveret replay` and the viewers
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the address and the tokens as a line of JSON, and the result as another
    #[arg(long)]
    json: bool,
}

impl Args {
    /// Whether a file belongs to the page that is served. A recording may lie beside those.
    fn is_part_of_page(&self, path: &Path) -> bool {
        const PAGE_TYPES: [&str; 4] = ["html", "css", "js", "wasm"];
        let folder = self.web.as_ref().and_then(|folder| folder.canonicalize().ok());
        folder.zip(path.canonicalize().ok()).is_some_and(|(folder, path)| {
            path.starts_with(folder)
                && PAGE_TYPES.iter().any(|&known| path.extension() == Some(known.as_ref()))
        })
    }

    fn options(&self) -> ServerOptions {
        let options =
            ServerOptions::new().with_ip(self.bind).with_port(self.port).with_paused(self.paused);
        let options = options.with_lockstep(self.lockstep);
        let delay = self.delay.map(Duration::from_millis);
        let options = delay.into_iter().fold(options, ServerOptions::with_delay);
        let options = self.players.into_iter().fold(options, ServerOptions::with_players);
        let options = self.web.iter().fold(options, ServerOptions::with_web);
        let options = self.max_clients.into_iter().fold(options, ServerOptions::with_max_clients);
        let options = self.budget.into_iter().fold(options, ServerOptions::with_budget_bytes);
        self.allow_origin.iter().map(String::as_str).fold(options, ServerOptions::with_origin)
    }
}

pub(crate) fn run(args: &Args, app: &App, out: &mut Console) -> Result<(), Failure> {
    let scenario = args.source.load_undrawn(app)?;
    let mut inputs = args.source.inputs(&scenario);
    inputs.extend(args.record.clone().filter(|path| args.is_part_of_page(path)));
    let [file] = check_outputs([(args.record.as_ref(), Content::Binary)], &inputs, out)?;
    let interrupt = Interrupt::catch()?;
    let mut server =
        Server::with_game(app.game(), scenario.clone(), &args.options()).map_err(|error| {
            match error {
                ServerError::Io(error) => Failure::Io(error),
                error => Failure::Input(error.to_string()),
            }
        })?;
    file.map(|file| server.record(file)).transpose()?;
    server.warning().into_iter().for_each(warn);
    announce(&server, args, out)?;
    let end = args.ticks.map_or(u64::MAX, |ticks| ticks.saturating_add(server.world().tick()));
    let mut warnings = RefusalWarnings::default();
    while server.world().tick() < end && !interrupt.is_requested() {
        for notice in server.take_notices() {
            diagnostics::tell(&format!("note: tick {}: {notice}", grouped(server.world().tick())));
        }
        if server.wait_for_tick(Duration::from_millis(50)) {
            server.step();
            warnings.after_tick(&scenario, server.log());
            let tick = server.world().tick();
            if server.log().was_decided_at(tick) && args.ticks.is_none() {
                server.clock_mut().set_paused(true);
                if !args.json {
                    writeln!(
                        out,
                        "Decided at tick {}, and paused. The host can run on.",
                        grouped(tick)
                    )?;
                }
            }
        }
    }
    let log = server.log().clone();
    let end = log.report(&scenario, server.world());
    let closed = server.close();
    warnings.finish(&log);
    // The moment of a Ctrl-C is no part of the result.
    let report = log.verdict().filter(|_| args.ticks.is_none()).unwrap_or(&end);
    result::print(out, &scenario, report, args.json)?;
    Ok(closed.map(drop)?)
}

fn announce(server: &Server<impl Game>, args: &Args, out: &mut dyn Write) -> io::Result<()> {
    let scenario = server.scenario();
    let bound = server.address();
    let address = if bound.ip().is_unspecified() {
        SocketAddr::from((Ipv4Addr::LOCALHOST, bound.port()))
    } else {
        bound
    };
    let token = |seat: Seat| server.token(seat).unwrap_or_default();
    let players = server
        .world()
        .settings()
        .factions()
        .iter()
        .map(|faction| (scenario.faction_name(faction), token(Seat::Player(faction))));
    if args.json {
        let factions: Vec<_> =
            players.map(|(name, token)| json!({ "name": name, "token": token })).collect();
        let announcement = json!({
            "url": format!("ws://{address}{}", if args.lockstep { "/?lockstep" } else { "" }),
            "host_token": token(Seat::Host),
            "watch_token": server.token(Seat::Spectator),
            "factions": factions,
        });
        writeln!(out, "{}", printable_json(&announcement.to_string()))?;
        return out.flush();
    }
    let link = format!("{}://{address}", if args.web.is_some() { "http" } else { "ws" });
    let seats = players
        .map(|(name, token)| (format!("command {}", printable(name)), token))
        .chain([("be the host".into(), token(Seat::Host))]);
    let rows =
        [("watch".into(), token(Seat::Spectator))].into_iter().chain(seats).map(|(what, token)| {
            let query = if args.lockstep { "?lockstep" } else { "" };
            let fragment = if token.is_empty() { String::new() } else { format!("#token={token}") };
            let slash = if query.is_empty() && fragment.is_empty() { "" } else { "/" };
            vec![format!("to {what}"), format!("{link}{slash}{query}{fragment}")]
        });
    writeln!(
        out,
        "Serving {} on {bound}{}. Ctrl-C closes.",
        printable(scenario.name()),
        if args.paused { ", paused" } else { "" }
    )?;
    Layout::new(2).print(out, rows)?;
    if bound.ip().is_unspecified() {
        writeln!(out, "From another machine, put this one's address in place of 127.0.0.1.")?;
    }
    writeln!(
        out,
        "Open a link {}with `{}-view --connect LINK`.",
        if args.web.is_some() { "in a browser, or " } else { "" },
        program_name("leveret"),
    )?;
    out.flush()
}

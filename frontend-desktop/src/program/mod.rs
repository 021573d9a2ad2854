//! The whole of `leveret-view`: its command line, and the battles that it can show.

mod local;
mod lockstep;
mod remote;
mod source;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;
use leveret_core::interest::Lookout;
use leveret_host::files::program_name;
use leveret_host::text::grouped;
use leveret_host::{App, Dialler, OutputFile, Watcher};

use crate::show::Show;
use local::Local;
use lockstep::Lockstep;
use remote::Remote;
use source::Source;

const FIRST_SIZE: (u16, u16) = (1280, 720);

/// Watch a battle in a window, or play it. Press ? there for the keys.
#[derive(Parser)]
#[command(name = "leveret-view", version)]
struct Args {
    /// A built-in scenario's name, a save, a recording, or a scenario file, which is loaded again whenever it changes
    #[arg(required = false)]
    scenario: PathBuf,
    #[arg(skip)]
    names_scenario: bool,
    /// Use this seed, not the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Command this faction against the computer [default: the first, or with --connect the token's]
    #[arg(long, value_name = "FACTION", num_args = 0..=1, default_missing_value = "")]
    play: Option<String>,
    /// Start paused
    #[arg(long)]
    paused: bool,
    /// Record the battle, from the start, to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Watch the battle that `leveret serve` runs at this address, or at a link that it printed
    #[arg(long, value_name = "URL", conflicts_with_all = ["paused", "record"])]
    connect: Option<String>,
    /// Run that battle here too, in lockstep. The links of `serve --lockstep` ask for this by themselves. If you name a scenario, the server must have the same
    #[arg(long, requires = "connect")]
    lockstep: bool,
    /// Show this token to the server, to command a faction or to be the host
    #[arg(long, requires = "connect")]
    token: Option<String>,
    /// Let the screen move this far, as a share of its shorter side, before asking for more [default: 25]
    #[arg(long, value_name = "PERCENT", requires = "connect")]
    slack: Option<u16>,
    /// Print a script that has this shell complete the command's words
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
}

/// The command line, whose default scenario is the game's own.
fn command_for(app: &App) -> clap::Command {
    Args::command().mut_arg("scenario", |arg| arg.default_value(app.scenarios()[0].name()))
}

/// Runs the whole of `leveret-view` on a [`Game`](leveret_core::Game) or an [`App`], with this process's arguments.
pub fn main(game: impl Into<App>) -> ExitCode {
    run_to_the_end(game.into())
}

fn run_to_the_end(app: App) -> ExitCode {
    let matches = command_for(&app).get_matches();
    let args = Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let names_scenario = matches.value_source("scenario") == Some(ValueSource::CommandLine);
    match run(app, Args { names_scenario, ..args }) {
        Ok(()) => ExitCode::SUCCESS,
        Err((status, message)) => {
            // If standard error cannot be written, there is no other way to tell the user.
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::from(status)
        }
    }
}

/// Runs the program. An error holds the exit status and the message.
fn run(app: App, args: Args) -> Result<(), (u8, String)> {
    if let Some(shell) = args.completions {
        // The generator panics if it writes to a closed pipe, so it writes to memory first.
        let mut script = Vec::new();
        clap_complete::generate(
            shell,
            &mut command_for(&app),
            program_name("leveret-view"),
            &mut script,
        );
        return io::stdout().write_all(&script).map_err(|error| (1, error.to_string()));
    }
    if let Some(url) = &args.connect {
        let dialler = Dialler::new(url).map_err(|error| (2, error.to_string()))?;
        let token = args.token.as_deref().or(dialler.token()).unwrap_or_default().to_owned();
        if args.lockstep || dialler.is_for_lockstep() {
            return play_in_lockstep(app, &args, dialler, &token);
        } else if args.names_scenario || args.seed.is_some() {
            return Err((
                2,
                "a scenario or a seed can be used with --connect only in lockstep".into(),
            ));
        }
        let watcher = app
            .watcher(FIRST_SIZE.0, FIRST_SIZE.1)
            .with_token(&token)
            .with_lookout(args.slack.into_iter().fold(Lookout::new(), Lookout::with_slack_percent));
        let watcher = args.play.as_deref().into_iter().fold(watcher, Watcher::with_play);
        return show(&mut Remote { watcher, dialler });
    }
    let mut source = Source::new(app.clone(), args.scenario.clone(), args.seed);
    let opened = source.load().and_then(|opened| app.session(opened, FIRST_SIZE.0, FIRST_SIZE.1));
    let mut session = opened.map_err(|error| (2, error.to_string()))?;
    if let Some(faction) = &args.play {
        session.play(faction).map_err(|error| (2, error.to_string()))?;
    }
    if let Some(hint) = session.scenario().rules_hint() {
        // The window shows it too, but only for a moment.
        let _ = writeln!(io::stderr(), "warning: {hint}");
    }
    if let Some(path) = &args.record {
        let inputs = session.scenario().files_read(&args.scenario);
        if inputs.iter().any(|input| OutputFile::would_replace(path, input)) {
            return Err((2, "the recording would overwrite an input".into()));
        }
        session.record_to(path).map_err(|error| (1, error.to_string()))?;
    }
    session.viewer_mut().clock_mut().set_paused(args.paused);
    let mut local = Local { session, source };
    show(&mut local)?;
    local.session.close().map_err(|error| (1, error.to_string()))
}

fn play_in_lockstep(
    app: App,
    args: &Args,
    dialler: Dialler,
    token: &str,
) -> Result<(), (u8, String)> {
    let mut peer = app.peer(FIRST_SIZE.0, FIRST_SIZE.1).map_err(|error| (2, error.to_string()))?;
    if args.names_scenario || args.seed.is_some() {
        let own = Source::new(app, args.scenario.clone(), args.seed).load();
        let own = own.map_err(|error| (2, error.to_string()))?;
        peer = peer.with_fingerprint(own.scenario().setup().fingerprint());
    }
    let mut lockstep = Lockstep { peer: peer.with_token(token), dialler, printed: None };
    show(&mut lockstep)?;
    lockstep.peer.session_mut().close().map_err(|error| (1, error.to_string()))?;
    lockstep.peer.mismatch().map_or(Ok(()), |tick| {
        Err((1, format!("the battle differed from the server's at tick {}", grouped(tick))))
    })
}

fn show(battle: &mut dyn Show) -> Result<(), (u8, String)> {
    crate::window::show(battle, FIRST_SIZE.0, FIRST_SIZE.1).map_err(|error| {
        let hint = "for a picture with no display, use `leveret run --png FILE`";
        (1, format!("{error}\n hint: {hint}"))
    })
}

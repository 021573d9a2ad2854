//! `leveret diff`.

use std::io::Write;
use std::path::PathBuf;

use leveret_host::{App, Opened, diff};

use crate::failure::Failure;
use crate::options::open;
use crate::terminal::warn;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A save or a recording
    a: PathBuf,
    /// Another
    b: PathBuf,
}

pub(crate) fn run(args: &Args, app: &App, out: &mut dyn Write) -> Result<(), Failure> {
    let a = open(app, &args.a)?;
    let b = open(app, &args.b)?;
    match (diff(&a, &b, app.game())?, &a, &b) {
        (Some(divergence), ..) => writeln!(out, "{divergence}")?,
        (None, Opened::Recording(a), Opened::Recording(b)) if a.ticks() != b.ticks() => {
            let [a, b] = [a, b]
                .map(|side| format!("ticks {} to {}", side.ticks().start(), side.ticks().end()));
            writeln!(
                out,
                "they agree at every tick that both hold, but the first holds {a} and the second {b}"
            )?;
        }
        (None, ..) => {
            if a.scenario().setup().capacity() != b.scenario().setup().capacity() {
                warn(
                    "the two have different limits, so they may differ later, when a pool is full",
                );
            }
            return Ok(writeln!(out, "no difference")?);
        }
    }
    Err(Failure::Differs)
}

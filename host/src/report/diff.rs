//! Finds where two saves or recordings first differ.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use leveret_core::{Command, Difference, Game};

use crate::base::{HeapWorld, InputError};
use crate::files::Opened;
use crate::recording::{Recording, difference};
use crate::scenario::save_with;

/// The first difference between two battles, as far as their files allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// The first tick at which they are known to differ.
    pub tick: u64,
    /// The entity and the field that differ. If a side does not replay as it was recorded, only
    /// keyframes can be compared, so the difference may be at a later tick, or be `None`.
    pub difference: Option<Difference>,
    /// The first earlier command that only one side had, with that side: 0 for the first, or 1.
    pub command: Option<(usize, Command)>,
}

/// Compares two saves or recordings, or one of each at the save's tick. `None` means that they
/// agree at every tick that both hold. A scenario counts as a save of its first tick.
pub fn diff(a: &Opened, b: &Opened, game: &dyn Game) -> Result<Option<Divergence>, InputError> {
    let sides = [&as_recording(a, game)?, &as_recording(b, game)?];
    let firsts = sides.map(|side| *side.ticks().start());
    let lasts = sides.map(|side| *side.ticks().end());
    let start = firsts[0].max(firsts[1]);
    let end = lasts[0].min(lasts[1]);
    let found = |tick: u64, difference: Option<Difference>| Divergence {
        tick,
        difference,
        command: unmatched_command(sides, start..tick),
    };
    if start > end {
        return Ok(Some(found(
            end,
            difference(sides[0].keyframe_by(start).1, sides[1].keyframe_by(start).1),
        )));
    }

    let [Some(one), Some(other)] = sides.map(|side| save_at(side, start, game)) else {
        let cause =
            format!("it has no keyframe at tick {start}, and does not run here as it was recorded");
        return Err(InputError::new(
            sides[usize::from(firsts[1] < start)].scenario().origin(),
            cause,
        ));
    };
    // A recording that began earlier may hold a command that the other side had not yet queued.
    let matters =
        |difference: &Difference| firsts[0] == firsts[1] || difference.entity != "waiting command";
    if let Some(difference) = difference(&one, &other).filter(matters) {
        return Ok(Some(found(start, Some(difference))));
    }

    let theirs: BTreeMap<_, _> = sides[1].hashes().collect();
    let mut agreed = start;
    let first_mismatch = sides[0].hashes().find(|(tick, hash)| {
        agreed = if theirs.get(tick) == Some(hash) { *tick } else { agreed };
        theirs.get(tick).is_some_and(|their| their != hash)
    });
    if let Some(difference) =
        rerun(sides, agreed, first_mismatch.map_or(end, |mismatch| mismatch.0), game)
    {
        return Ok(Some(found(difference.tick, Some(difference))));
    }
    Ok(first_mismatch.map(|(tick, _)| {
        let next_keyframe = |side: &Recording| {
            side.keyframe_bytes().map(|keyframe| keyframe.0).find(|at| (tick..=end).contains(at))
        };
        let mut later = sides.into_iter().filter_map(next_keyframe);
        found(
            tick,
            later.find_map(|at| {
                difference(&save_at(sides[0], at, game)?, &save_at(sides[1], at, game)?)
            }),
        )
    }))
}

fn as_recording(opened: &Opened, game: &dyn Game) -> Result<Recording, InputError> {
    match opened {
        Opened::Recording(recording) => Ok(recording.clone()),
        Opened::Scenario(scenario) => Recording::of_start(scenario, game),
    }
}

/// Replays a side up to `tick`. Returns `None` if it does not replay as it was recorded.
fn world_at(side: &Recording, tick: u64, game: &dyn Game) -> Option<HeapWorld> {
    let mut world = side.scenario().world(game).ok()?;
    side.seek(&mut world, tick, game).ok().map(|()| world)
}

/// Returns a side's state at `tick` as a save.
fn save_at<'a>(side: &'a Recording, tick: u64, game: &dyn Game) -> Option<Cow<'a, [u8]>> {
    let keyframe = side.keyframe_bytes().find(|keyframe| keyframe.0 == tick);
    keyframe
        .map(|keyframe| keyframe.1.into())
        .or_else(|| Some(save_with(&world_at(side, tick, game)?, &[]).into()))
}

/// Replays both sides, and returns their first difference if each matches its own recorded hashes.
fn rerun(sides: [&Recording; 2], from: u64, to: u64, game: &dyn Game) -> Option<Difference> {
    if from >= to {
        return None;
    }
    let mut a = world_at(sides[0], from, game)?;
    let mut b = world_at(sides[1], from, game)?;
    let mut first = None;
    for _ in from..to {
        sides[0].step(&mut a, game).and(sides[1].step(&mut b, game)).ok()?;
        if first.is_none() && a.hash() != b.hash() {
            first = a.difference(&b);
        }
    }
    first
}

fn unmatched_command(
    sides: [&Recording; 2],
    ticks: std::ops::Range<u64>,
) -> Option<(usize, Command)> {
    let mut balances = BTreeMap::new();
    for (side, sign) in sides.into_iter().zip([1, -1]) {
        for (submitted, command) in side.commands() {
            let due = command.tick().unwrap_or(submitted);
            if ticks.contains(&due) && submitted >= ticks.start {
                let command = command.with_tick(due);
                balances.entry((due, command.to_bytes())).or_insert((0_i64, command)).0 += sign;
            }
        }
    }
    balances
        .into_values()
        .find(|balance| balance.0 != 0)
        .map(|(balance, command)| (usize::from(balance < 0), command))
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNREPEATABLE: &str = "one side does not run here as it was recorded";
        match self.difference {
            Some(difference) if difference.tick <= self.tick => write!(f, "{difference}")?,
            Some(difference) => write!(
                f,
                "tick {}: the hashes differ\n{UNREPEATABLE}; the next keyframes differ at {difference}",
                self.tick
            )?,
            None => write!(
                f,
                "tick {}: the hashes differ\n{UNREPEATABLE}, and no later keyframes can be compared",
                self.tick
            )?,
        }
        self.command.iter().try_for_each(|(side, command)| {
            let side = if *side == 0 { "first" } else { "second" };
            let tick = command.tick().unwrap_or_default();
            write!(
                f,
                "\nonly the {side} has this command for tick {tick}, from {:?}: {:?}",
                command.issuer(),
                command.action()
            )
        })
    }
}

//! Decides how long a battle waits for a player who has fallen behind.

use std::time::Duration;

/// The battle waits for a player for at most this long at a stretch.
const PATIENCE: Duration = Duration::from_secs(5);
/// A player earns back a second of that in this many. So one who is always late costs the others a sixtieth of their time.
const SECONDS_TO_EARN_ONE: u32 = 60;
/// A wait that is shorter than this would only be a stutter.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    InStep,
    Awaited,
    LeftBehind,
}

/// How far one faction's player has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    /// The most ticks that the player has run. There is no count until they join in lockstep.
    pub ticks: Option<u64>,
    pub standing: Standing,
    patience: Duration,
}

impl Progress {
    pub(super) const NEW: Self =
        Self { ticks: None, standing: Standing::InStep, patience: PATIENCE };

    /// Advances time, and returns the player's standing if that has changed. They may be `slack` ticks behind `tick`.
    pub(super) fn pass(&mut self, elapsed: Duration, tick: u64, slack: u64) -> Option<Standing> {
        self.patience = match self.standing {
            Standing::Awaited => self.patience.saturating_sub(elapsed),
            _ => PATIENCE.min(self.patience + elapsed / SECONDS_TO_EARN_ONE),
        };
        let lag = self.ticks.map_or(0, |ticks| tick.saturating_sub(ticks));
        let standing = match self.standing {
            _ if lag <= slack * 2 / 3 => Standing::InStep,
            Standing::InStep if lag > slack && self.patience >= SHORTEST_WAIT => Standing::Awaited,
            Standing::InStep if lag > slack => Standing::LeftBehind,
            Standing::Awaited if self.patience.is_zero() => Standing::LeftBehind,
            standing => standing,
        };
        (std::mem::replace(&mut self.standing, standing) != standing).then_some(standing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs ten minutes in tenths of a second, and returns the seconds spent waiting.
    fn seconds_waited(mut next_ticks: impl FnMut(u64, u64, Standing) -> u64) -> u64 {
        let mut progress = Progress { ticks: Some(0), ..Progress::NEW };
        let mut tick = 0;
        let mut waited = 0;
        for _ in 0..6000 {
            progress.pass(Duration::from_millis(100), tick, 45);
            if progress.standing == Standing::Awaited {
                waited += 1;
            } else {
                tick += 3;
            }
            progress.ticks = Some(next_ticks(progress.ticks.unwrap(), tick, progress.standing));
        }
        (waited + 5) / 10
    }

    #[test]
    fn no_player_can_hold_a_battle_up_for_long() {
        assert_eq!(seconds_waited(|_, tick, _| tick.saturating_sub(20)), 0);
        assert_eq!(seconds_waited(|own, _, _| own), 5);
        assert_eq!(seconds_waited(|own, tick, _| tick.min(own + 1)), 5);
        let spiteful =
            |own, tick, standing| if standing == Standing::LeftBehind { tick } else { own };
        assert!((10..=16).contains(&seconds_waited(spiteful)));
    }
}

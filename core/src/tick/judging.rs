//! Judging the victories.

use crate::command::{Queue, Slip};
use crate::ids::{FactionId, FactionSet};
use crate::math::Rect;
use crate::state::Parts;
use crate::units::Units;
use crate::victory::{Goal, Stake};

/// With any victories, annihilation too is a verdict that stands, or a later one could overturn it.
#[inline(never)]
pub(super) fn judge(world: &mut Parts<'_>, waiting: &[Slip]) {
    let units = world.units.shared();
    let progress = &mut *world.progress;
    if progress.victories == 0 || progress.verdict.is_some() {
        return;
    }
    let join = |verdict: &mut Option<FactionSet>, winners: FactionSet| {
        *verdict = Some(verdict.map_or(winners, |others| others.intersection(winners)))
    };
    let mut verdict = progress.last_standing(units.settings, units.roster, waiting);
    let mut on_time = None;
    for stake in &mut world.stakes[..progress.victories.into()] {
        let Some(victory) = stake.victory() else { continue };
        let named = victory.winner().map(|faction| units.settings.friends_of(faction));
        match victory.goal() {
            Goal::Kill(army) if units.alive_in(army) > 0 => stake.counts[0] = 1,
            Goal::Kill(army)
                if stake.counts[0] != 0
                    && Queue::arrivals(waiting).all(|arrival| arrival.joins != Some(army)) =>
            {
                join(
                    &mut verdict,
                    named.unwrap_or(
                        units.settings.enemies_of(units.armies()[army.index()].faction()),
                    ),
                )
            }
            Goal::Hold(area, ticks) => {
                count_holders(&units, area, victory.winner(), stake);
                let done: FactionSet = FactionSet::ALL
                    .iter()
                    .filter(|faction| stake.counts[faction.index()] >= ticks)
                    .collect();
                if !done.is_empty() {
                    join(
                        &mut verdict,
                        named.unwrap_or(done.intersection(units.settings.factions())),
                    );
                }
            }
            Goal::TimeLimit(ticks) if progress.tick >= ticks => {
                join(&mut on_time, named.unwrap_or_default())
            }
            Goal::Kill(_) | Goal::TimeLimit(_) => {}
        }
    }
    progress.verdict = verdict.or(on_time);
}

fn count_holders(units: &Units<'_>, area: Rect, only: Option<FactionId>, stake: &mut Stake) {
    let settings = units.settings;
    let present: FactionSet = settings
        .factions()
        .iter()
        .filter(|&faction| units.in_rect(area, faction.into()).next().is_some())
        .collect();
    for (faction, count) in FactionSet::ALL.iter().zip(&mut stake.counts) {
        let holds = only.is_none_or(|only| only == faction)
            && !present.is_empty()
            && present.intersection(settings.friends_of(faction)) == present;
        *count = if holds { count.saturating_add(1) } else { 0 };
    }
}

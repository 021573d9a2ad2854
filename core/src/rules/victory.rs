//! Judging whether a battle is contested, and whether it is won.

use crate::base::math::Rect;
use crate::model::ids::{FactionId, FactionSet};
use crate::model::victories::Goal;
use crate::state::block::WorldMut;
use crate::state::commands::{CommandQueue, StoredCommand};
use crate::state::units::Units;
use crate::state::victories::VictoryProgress;

/// Judges every victory. In a battle that has any, annihilation also becomes a verdict, because a
/// later victory could otherwise overturn it.
#[inline(never)]
pub(super) fn judge(world: &mut WorldMut<'_>, waiting: &[StoredCommand]) {
    let units = world.units.shared();
    let progress = &mut *world.progress;
    if progress.victories == 0 || progress.verdict.is_some() {
        return;
    }
    let join = |verdict: &mut Option<FactionSet>, winners: FactionSet| {
        *verdict = Some(verdict.map_or(winners, |others| others.intersection(winners)))
    };
    let mut verdict = progress.last_standing(units.settings, units.header, waiting);
    let mut on_time = None;
    for entry in &mut world.victories[..progress.victories.into()] {
        let Some(victory) = entry.victory() else { continue };
        let named = victory.winner().map(|faction| units.settings.friends_of(faction));
        match victory.goal() {
            Goal::Kill(army) if units.alive_in(army) > 0 => entry.counts[0] = 1,
            Goal::Kill(army)
                if entry.counts[0] != 0
                    && CommandQueue::arrivals(waiting)
                        .all(|arrival| arrival.joins != Some(army)) =>
            {
                join(
                    &mut verdict,
                    named.unwrap_or(
                        units.settings.enemies_of(units.armies()[army.index()].faction()),
                    ),
                )
            }
            Goal::Hold(area, ticks) => {
                count_holders(&units, area, victory.winner(), entry);
                let done: FactionSet = FactionSet::ALL
                    .iter()
                    .filter(|faction| entry.counts[faction.index()] >= ticks)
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

fn count_holders(
    units: &Units<'_>,
    area: Rect,
    only: Option<FactionId>,
    entry: &mut VictoryProgress,
) {
    let settings = units.settings;
    let present: FactionSet = settings
        .factions()
        .iter()
        .filter(|&faction| units.in_rect(area, faction.into()).next().is_some())
        .collect();
    for (faction, count) in FactionSet::ALL.iter().zip(&mut entry.counts) {
        let holds = only.is_none_or(|only| only == faction)
            && !present.is_empty()
            && present.intersection(settings.friends_of(faction)) == present;
        *count = if holds { count.saturating_add(1) } else { 0 };
    }
}

/// Notes whether the battle has two hostile sides. One that never has is never decided.
pub(crate) fn note_contest(world: &mut WorldMut<'_>, queue: &CommandQueue<'_>) {
    if !world.progress.contested {
        // Arrivals count at the start only: later, peers may learn of them at different times.
        let waiting = if world.progress.tick == 0 { queue.waiting() } else { &[] };
        let sides = CommandQueue::with_arrivals(waiting, world.units.header.living_factions());
        world.progress.contested = world.units.settings.any_hostile(sides);
    }
}

//! Prints the figures that follow from a scenario: its periods in ticks, and its times to kill.

use std::io::{self, Write};

use leveret_core::{Amount, Effect, Goal, Kind, KindId};
use leveret_host::Scenario;
use leveret_host::text::printable;

use super::kills;
use crate::terminal::table::Layout;

pub(crate) fn print(out: &mut dyn Write, scenario: &Scenario) -> io::Result<()> {
    let setup = scenario.setup();
    let rate = setup.settings().ticks_per_second();
    let kinds: Vec<(String, &Kind)> = (0..)
        .map(KindId::new)
        .zip(setup.kinds())
        .map(|(id, kind)| (printable(scenario.kind_name(id)), kind))
        .collect();

    let mut periods =
        vec![("think_period".to_owned(), f64::from(setup.settings().think_period_ticks()))];
    for (name, kind) in &kinds {
        periods.extend(
            periods_of(kind)
                .into_iter()
                .map(|(key, ticks)| (format!("{name}.{key}"), ticks.into())),
        );
    }
    for forest in setup.forest().iter() {
        let exact =
            [("grow_period", forest.grow_period()), ("check_period", forest.check_period())];
        periods.extend(
            exact.map(|(key, period)| {
                (format!("forest.{key}"), period.to_billionths() as f64 / 1e9)
            }),
        );
    }
    for (index, victory) in setup.victories().iter().enumerate() {
        match victory.goal() {
            Goal::Hold(_, ticks) => periods.push((format!("victory.{index}.time"), ticks.into())),
            Goal::TimeLimit(ticks) => {
                periods.push((format!("victory.{index}.time_limit"), ticks as f64))
            }
            _ => {}
        }
    }
    writeln!(out, "\nPeriods, at {rate} ticks a second")?;
    let period = |(key, ticks): (String, f64)| {
        vec![key, ticks.to_string(), format!("{:.3}", ticks / f64::from(rate))]
    };
    Layout::new(1).print_with_titles(
        out,
        &["key", "ticks", "seconds"],
        periods.into_iter().map(period),
    )?;

    kills::print(out, &setup, &kinds)
}

fn periods_of(kind: &Kind) -> Vec<(String, u16)> {
    let sidearm_period = kind.sidearm().map_or(0, |sidearm| sidearm.attack_period_ticks());
    let sidearm_windup = kind.sidearm().map_or(0, |sidearm| sidearm.windup_ticks());
    let own = [
        ("attack_period", true, kind.attack_period_ticks()),
        ("windup", kind.windup_ticks() > 0, kind.windup_ticks()),
        ("sidearm.attack_period", sidearm_period > 0, sidearm_period),
        ("sidearm.windup", sidearm_windup > 0, sidearm_windup),
        ("shield.delay", kind.shield_regeneration() > Amount::ZERO, kind.shield_delay_ticks()),
        ("rally_time", kind.morale() > 0, kind.rally_ticks()),
        ("charge.period", kind.stamina() > 0, kind.stamina_period_ticks()),
        ("mana_period", kind.mana() > 0, kind.mana_period_ticks()),
    ];
    let mut periods: Vec<_> = own
        .into_iter()
        .filter(|period| period.1)
        .map(|(key, _, ticks)| (key.to_owned(), ticks))
        .collect();
    for (index, skill) in kind.skills().enumerate() {
        periods.push((format!("skills.{index}.cooldown"), skill.cooldown_ticks()));
        match skill.effect() {
            Effect::Stun { ticks } => periods.push((format!("skills.{index}.duration"), ticks)),
            Effect::Poison { period_ticks, .. } => {
                periods.push((format!("skills.{index}.period"), period_ticks))
            }
            _ => {}
        }
    }
    periods
}

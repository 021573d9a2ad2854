//! Prints the figures that follow from a scenario: its periods in ticks, and its times to kill.

use std::io::{self, Write};

use leveret_core::{Chance, Effect, Goal, Kind, KindId};
use leveret_host::Scenario;
use leveret_host::text::{grouped, printable};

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

    writeln!(
        out,
        "\nTo kill one, at a steady rate: hits times the attack period, over the accuracy"
    )?;
    let pairs =
        kinds.iter().flat_map(|attacker| kinds.iter().map(move |victim| (attacker, victim)));
    let kill = |((name, attacker), (victim_name, victim)): (&(String, &Kind), &(String, &Kind))| {
        let damage = attacker.damage_to(victim);
        let accuracy =
            f64::from(attacker.accuracy().to_bits()) / f64::from(Chance::ALWAYS.to_bits());
        let hits = (damage > 0).then(|| victim.hp().div_ceil(damage));
        let seconds = hits.filter(|_| accuracy > 0.0).map(|hits| {
            f64::from(hits) * f64::from(attacker.attack_period_ticks()) / f64::from(rate) / accuracy
        });
        let hits = hits.map_or("never".into(), |hits| grouped(hits.into()));
        let seconds = seconds.map_or("never".into(), |seconds| format!("{seconds:.2}"));
        vec![name.clone(), victim_name.clone(), damage.to_string(), hits, seconds]
    };
    let titles = ["attacker", "victim", "damage", "hits", "seconds"];
    Layout::new(2).print_with_titles(out, &titles, pairs.map(kill))
}

fn periods_of(kind: &Kind) -> Vec<(String, u16)> {
    let own = [
        ("attack_period", true, kind.attack_period_ticks()),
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

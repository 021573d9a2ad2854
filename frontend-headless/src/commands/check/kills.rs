//! Prints what it takes each kind to kill each other kind.

use std::io::{self, Write};

use leveret_core::{Chance, Kind, Settings, Setup};
use leveret_host::text::grouped;

use crate::terminal::table::Layout;

pub(super) fn print(
    out: &mut dyn Write,
    setup: &Setup<'_>,
    kinds: &[(String, &Kind)],
) -> io::Result<()> {
    let settings = setup.settings();
    let sidearms = kinds.iter().filter_map(|(_, kind)| kind.sidearm());
    let has_several_hits =
        kinds.iter().map(|(_, kind)| **kind).chain(sidearms).any(|kind| kind.hits() > 1);
    let counted = if has_several_hits { "attacks" } else { "hits" };
    writeln!(
        out,
        "\nTo kill one, at a steady rate: {counted} times the attack period, over the accuracy"
    )?;
    if setup.capacity().has_combat() {
        writeln!(
            out,
            "Shields count. Blocks, regeneration and modifiers do not. The damage is of one hit, past any shield"
        )?;
    }

    let mut rows = Vec::new();
    for (name, attacker) in kinds {
        for (victim_name, victim) in kinds {
            let first = Kill::new(attacker, victim, &settings);
            let by_sidearm =
                attacker.sidearm().map(|sidearm| Kill::new(&sidearm, victim, &settings));
            // A sidearm is for what the first weapon cannot hurt, and for what is too near for it.
            let by_sidearm = by_sidearm.filter(|kill| {
                kill.attacks.is_some() && (first.attacks.is_none() || attacker.min_reach() > 0)
            });
            if first.attacks.is_some() || by_sidearm.is_none() {
                rows.push(first.cells(name.clone(), victim_name));
            }
            rows.extend(by_sidearm.map(|kill| kill.cells(format!("{name}.sidearm"), victim_name)));
        }
    }
    let titles = ["attacker", "victim", "damage", counted, "seconds"];
    Layout::new(2).print_with_titles(out, &titles, rows.into_iter())
}

/// What it takes one weapon to kill one kind.
struct Kill {
    damage: String,
    attacks: Option<u32>,
    seconds: Option<f64>,
}

impl Kill {
    fn new(attacker: &Kind, victim: &Kind, settings: &Settings) -> Self {
        let attacks = attacker
            .hits_to_kill(victim, settings)
            .map(|hits| hits.div_ceil(attacker.hits().into()));
        let accuracy =
            f64::from(attacker.accuracy().to_bits()) / f64::from(Chance::ALWAYS.to_bits());
        let seconds = attacks.filter(|_| accuracy > 0.0).map(|attacks| {
            f64::from(attacks) * f64::from(attacker.attack_period_ticks())
                / f64::from(settings.ticks_per_second())
                / accuracy
        });
        Self { damage: attacker.exact_damage_to(victim, settings).to_string(), attacks, seconds }
    }

    fn cells(self, attacker: String, victim: &str) -> Vec<String> {
        let attacks = self.attacks.map_or("never".into(), |attacks| grouped(attacks.into()));
        let seconds = self.seconds.map_or("never".into(), |seconds| format!("{seconds:.2}"));
        vec![attacker, victim.into(), self.damage, attacks, seconds]
    }
}

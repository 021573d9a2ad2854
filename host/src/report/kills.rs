//! What it takes each kind to kill each other kind.

use leveret_core::{Amount, Chance, Kind, KindId, Settings, Setup};

/// What it takes one weapon to kill one unit, at a steady rate. Shields count. Blocks, regeneration and modifiers do not.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kill {
    /// The kind that attacks.
    pub attacker: KindId,
    /// Whether the weapon is the attacker's sidearm.
    pub is_by_sidearm: bool,
    /// The kind that is attacked.
    pub victim: KindId,
    /// The damage of one hit, past any shield.
    pub damage: Amount,
    /// The attacks that must land, unless the weapon does no harm.
    pub attacks: Option<u32>,
    /// Those attacks times the attack period, over the accuracy.
    pub seconds: Option<f64>,
}

/// Lists a [`Kill`] for each pair of kinds, by attacker and then by victim. A pair has two if both weapons are used against the victim.
#[doc(hidden)]
pub fn kills(setup: &Setup<'_>) -> Vec<Kill> {
    let settings = setup.settings();
    let kinds = (0..).map(KindId::new).zip(setup.kinds());
    let mut kills = Vec::new();
    for (attacker_id, attacker) in kinds.clone() {
        for victim in kinds.clone() {
            let first = kill((attacker_id, attacker), victim, &settings);
            let by_sidearm = attacker.sidearm().map(|sidearm| Kill {
                is_by_sidearm: true,
                ..kill((attacker_id, &sidearm), victim, &settings)
            });
            // A sidearm is for what the first weapon cannot hurt, and for what is too near for it.
            let by_sidearm = by_sidearm.filter(|kill| {
                kill.attacks.is_some() && (first.attacks.is_none() || attacker.min_reach() > 0)
            });
            if first.attacks.is_some() || by_sidearm.is_none() {
                kills.push(first);
            }
            kills.extend(by_sidearm);
        }
    }
    kills
}

fn kill(
    (attacker, weapon): (KindId, &Kind),
    (victim, body): (KindId, &Kind),
    settings: &Settings,
) -> Kill {
    let attacks =
        weapon.hits_to_kill(body, settings).map(|hits| hits.div_ceil(weapon.hits().into()));
    let accuracy = f64::from(weapon.accuracy().to_bits()) / f64::from(Chance::ALWAYS.to_bits());
    let seconds = attacks.filter(|_| accuracy > 0.0).map(|attacks| {
        f64::from(attacks) * f64::from(weapon.attack_period_ticks())
            / f64::from(settings.ticks_per_second())
            / accuracy
    });
    let damage = weapon.exact_damage_to(body, settings);
    Kill { attacker, is_by_sidearm: false, victim, damage, attacks, seconds }
}

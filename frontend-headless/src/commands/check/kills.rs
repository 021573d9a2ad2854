//! Prints what it takes each kind to kill each other kind.

use std::io::{self, Write};

use leveret_core::{Kind, KindId, Setup};
use leveret_host::report::kills;
use leveret_host::text::grouped;

use crate::terminal::table::Layout;

pub(super) fn print(
    out: &mut dyn Write,
    setup: &Setup<'_>,
    kinds: &[(String, &Kind)],
) -> io::Result<()> {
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

    let rows = kills(setup).into_iter().map(|kill| {
        let name = |id: KindId| &kinds[id.index()].0;
        let weapon = if kill.is_by_sidearm { ".sidearm" } else { "" };
        vec![
            format!("{}{weapon}", name(kill.attacker)),
            name(kill.victim).clone(),
            kill.damage.to_string(),
            kill.attacks.map_or("never".into(), |attacks| grouped(attacks.into())),
            kill.seconds.map_or("never".into(), |seconds| format!("{seconds:.2}")),
        ]
    });
    let titles = ["attacker", "victim", "damage", counted, "seconds"];
    Layout::new(2).print_with_titles(out, &titles, rows)
}

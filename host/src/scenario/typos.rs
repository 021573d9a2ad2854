//! Finds values that the reader takes and that are probably mistakes, so that a balancer does not trust wrong numbers.

use std::collections::BTreeSet;

use leveret_core::{Game, Kind, KindId};

use super::definition::Scenario;
use super::overrides::{Override, Overrides, Source};
use super::table::canonical;

impl Scenario {
    /// Returns a sentence for each likely mistake. It may read the scenario again, so call it once for a job.
    #[doc(hidden)]
    pub fn likely_mistakes(&self, game: &dyn Game) -> Vec<String> {
        let mut mistakes = self.idle_tags();
        if !self.is_saved() {
            // A game's rules may spawn any kind.
            mistakes.extend(self.idle_kinds().filter(|_| !game.has_rules()));
            mistakes.extend(self.new_game_keys());
            mistakes.extend(self.accidental_shooters());
        }
        mistakes
    }

    fn kind_ids(&self) -> impl Iterator<Item = KindId> + use<> {
        (0..self.kinds.len() as u8).map(KindId::new)
    }

    fn used_kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kind_ids().filter(|&kind| self.uses_kind(kind)).map(|kind| &self.kinds[kind.index()])
    }

    /// Reads the scenario again without some of its overrides. There is none if it has no such override, or is unsound without them.
    fn without(&self, is_left_out: impl Fn(&Override) -> bool) -> Option<Self> {
        let all = &self.overrides.0;
        let kept: Vec<_> = all.iter().filter(|one| !is_left_out(one)).cloned().collect();
        let has_fewer = kept.len() < all.len();
        has_fewer.then(|| Self::parse_with(&self.origin, &self.text, Overrides(kept)).ok())?
    }

    /// Names the kinds that were changed, and that no army is of.
    fn idle_kinds(&self) -> Option<String> {
        let is_changed = |kind: KindId, source: Source| {
            let name = self.kind_name(kind);
            self.overrides.0.iter().any(|one| one.source == source && changes_kind(one, name))
        };
        // A sheet often lists more kinds than one battle has. A row is suspect only if a kind of the battle has none.
        let lacks_a_row =
            self.kind_ids().any(|kind| self.uses_kind(kind) && !is_changed(kind, Source::Cell));
        // Other kinds may extend one that has no army, and so take its changes.
        let has_heirs = |kind: KindId| {
            let unchanged = self.without(|one| changes_kind(one, self.kind_name(kind)));
            unchanged.is_some_and(|unchanged| !self.used_kinds().eq(unchanged.used_kinds()))
        };
        let idle: Vec<_> = self
            .kind_ids()
            .filter(|&kind| !self.uses_kind(kind))
            .filter(|&kind| {
                is_changed(kind, Source::Key) && !has_heirs(kind)
                    || lacks_a_row && is_changed(kind, Source::Cell)
            })
            .map(|kind| format!("`{}`", self.kind_name(kind)))
            .collect();
        (!idle.is_empty()).then(|| format!("no army is of the kind {}", idle.join(" or ")))
    }

    /// The reader takes any key in a `game` table, so a mistyped one would change nothing and say nothing.
    fn new_game_keys(&self) -> Vec<String> {
        let sets_a_game_key = |one: &Override| {
            one.source == Source::Key && one.path.iter().any(|part| canonical(part) == "game")
        };
        let Some(original) = self.without(sets_a_game_key) else { return Vec::new() };
        self.game_keys()
            .difference(&original.game_keys())
            .map(|key| format!("no `game` table has the key `{key}`; check its spelling"))
            .collect()
    }

    fn game_keys(&self) -> BTreeSet<&str> {
        self.game_entries.iter().map(|entry| entry.key.as_str()).collect()
    }

    /// People fill unused cells with 0, and any cell of a `shot` column makes a kind shoot.
    fn accidental_shooters(&self) -> Vec<String> {
        let is_a_zero_of_a_shot = |one: &Override| {
            one.source == Source::Cell
                && one.path.get(2).is_some_and(|key| key == "shot")
                && one.value.parse() == Ok(0.0)
        };
        let Some(plain) = self.without(is_a_zero_of_a_shot) else { return Vec::new() };
        self.kind_ids()
            .zip(self.kinds.iter().zip(&plain.kinds))
            .filter(|(_, (kind, plain))| kind.shot().is_some() && plain.shot().is_none())
            .map(|(kind, _)| {
                let name = self.kind_name(kind);
                format!("`{name}` shoots only because it has a 0 in a `shot` column; empty that cell if it fights hand to hand, or else give it a `shot.speed`")
            })
            .collect()
    }
}

fn changes_kind(one: &Override, name: &str) -> bool {
    let [table, kind, ..] = one.path.as_slice() else { return false };
    canonical(table) == "kinds" && canonical(kind.trim()) == canonical(name)
}

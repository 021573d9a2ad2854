//! `extends`.

use leveret_core::*;
use leveret_host::Overrides;

use crate::support::*;

const HEAD: &str = "rules_version = 2\nmap = { width = 900, height = 900 }\n";
const SPEARMAN: &str = "kinds.spearman = { hp = 45, tags = ['foot'], bonus = { horse = 15, camel = 7 }, shot = { speed = 300, spread = 4 },
    auras = [{ range = 50, attack = 1 }], game = { cost = 35, tier = 1 } }\n";

#[test]
fn a_kind_takes_the_keys_that_it_lacks_and_tables_merge() {
    let extended = scenario(&format!(
        "{HEAD}{SPEARMAN}kinds.halberdier = {{ extends = 'pikeman', attack = 6, tags = ['elite'], game.tier = 3 }}
        kinds.pikeman = {{ extends = 'spearman', hp = 55, bonus.horse = 22, shot.spread = 2 }}"
    ));
    let tag = |name: &str| extended.tag(name).unwrap();
    let id = extended.kind("halberdier").unwrap();
    let kind = extended.setup().kinds()[id.index()];
    assert_eq!(
        (kind.hp(), kind.attack(), kind.auras().count(), kind.brain()),
        (55, 6, 1, "ranged")
    );
    assert!(
        kind.bonuses().eq([(tag("camel"), Amount::whole(7)), (tag("horse"), Amount::whole(22))])
    );
    assert!(kind.tags().eq([tag("elite")]));
    assert_eq!(kind.shot(), Some(Missile::new(length(10)).with_spread(Angle::degrees(2))));
    assert!(extended.game_values(Some(id)).eq([("cost", "35"), ("tier", "3")]));
}

#[test]
fn an_override_reaches_the_heirs_and_can_change_an_inherited_aura() {
    let set =
        Overrides::new().with("kinds.spearman.hp", "50").with("kinds.pikeman.auras.0.attack", "3");
    let changed = scenario(&format!("{HEAD}{SPEARMAN}kinds.pikeman.extends = 'spearman'"))
        .with_overrides(&set)
        .unwrap();
    let [spearman, pikeman] = changed.setup().kinds() else { panic!() };
    let aura =
        |points| Aura::on_friends(length(50), Modifier::NONE.with_attack(Amount::whole(points)));
    assert_eq!(
        (pikeman.hp(), spearman.auras().next(), pikeman.auras().next()),
        (50, Some(aura(1)), Some(aura(3)))
    );
}

#[test]
fn the_hare_is_extended_as_the_file_has_it() {
    let hp = |lines: &str| {
        scenario(&format!("{HEAD}{lines}\nkinds.a.extends = 'hare'"))
            .setup()
            .kinds()
            .last()
            .unwrap()
            .hp()
    };
    assert_eq!([hp(""), hp("kinds.hare.hp = 12")], [10, 12]);
}

#[test]
fn a_missing_parent_and_a_circle_are_refused() {
    assert!(
        fault_in("kinds.spearman = {}\nkinds.a.extends = 'spearmen'")
            .contains("did you mean `spearman`")
    );
    assert!(
        fault_in("kinds.a.extends = 'b'\nkinds.b.extends = 'a'")
            .contains("goes round in a circle: b, a, b")
    );
    assert!(fault_in("kinds.a.extends = 'a'").contains("goes round in a circle"));
}

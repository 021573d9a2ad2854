//! Every entry in the table of traits reaches every format, so a new one needs no test of these.

use leveret_core::reflection::{Measure, Trait, all_traits};
use leveret_core::*;
use leveret_host::{Overrides, Scenario};

use crate::support::*;

/// A kind with every mechanic that other traits depend on.
const BASE: &str = "rules_version = 2
    map = { width = 900, height = 900 }
    kinds.hare = { shot = {}, charge = { attack = 2 }, morale = 100, mana = 20, shield.hp = 1, block = {}, attack_period = 2 }
    armies = [{ faction = 'blue', count = 2, at = [99, 99] }]";

/// A value that differs from the base's, as a file writes it and as the core holds it.
fn sample(entry: &Trait) -> (&'static str, i64) {
    match entry.measure {
        Measure::Whole(_) | Measure::Count(_) => ("7", 7),
        Measure::Amount(_) => ("7.35", 73_500),
        Measure::Factor(_) => ("0.35", 350_000),
        Measure::Length(_) => ("7.5", (length(15) / 2).to_bits().into()),
        Measure::Speed(_) => ("90", length(3).to_bits().into()),
        Measure::Ticks | Measure::Delay => ("1.5", 45),
        Measure::Chance => ("0.5", Chance::ratio(1, 2).to_bits().into()),
        Measure::Angle => ("90", Angle::QUARTER_TURN.to_bits().into()),
        Measure::TurnRate => ("2700", Angle::QUARTER_TURN.to_bits().into()),
        Measure::Acceleration => ("1800", length(2).to_bits().into()),
        Measure::Flag => ("true", 1),
        Measure::Choice(words) => (words[1], 1),
    }
}

fn with_sample(entry: &Trait) -> Scenario {
    let setting = Overrides::new().with(&format!("kinds.hare.{}", entry.key), sample(entry).0);
    scenario(BASE).with_overrides(&setting).unwrap()
}

fn kind_in(world: &World<impl Storage>) -> Kind {
    world.units().kind(KindId::new(0)).unwrap()
}

#[test]
fn each_is_read_from_a_scenario_and_from_a_spreadsheet() {
    for entry in all_traits() {
        let (text, raw) = sample(entry);
        let mut expected = scenario(BASE).setup().kinds()[0];
        assert_ne!((entry.get)(&expected), raw, "{}", entry.key);
        (entry.set)(&mut expected, raw);
        assert_eq!(with_sample(entry).setup().kinds(), [expected], "{}", entry.key);

        let sheet = format!("kind,{}\nhare,{text}\n", entry.key);
        let sheet = Overrides::new().with_kinds("stats.csv", sheet.as_bytes()).unwrap();
        let from_sheet = scenario(BASE).with_overrides(&sheet).unwrap();
        assert_eq!(from_sheet.setup().kinds(), [expected], "{}", entry.key);
    }
}

#[test]
fn each_is_saved_and_exported() {
    for entry in all_traits() {
        let scenario = with_sample(entry);
        let world = scenario.world(&BuiltIn).unwrap();
        let block = || vec![0; world.capacity().words()];

        let mut save = Vec::new();
        world.save(b"", |bytes| save.extend(bytes));
        let loaded = Save::open(&save).unwrap().world(block(), &BuiltIn).unwrap();
        assert_eq!(kind_in(&loaded), kind_in(&world), "{}", entry.key);

        let mut export = Vec::new();
        Export::write(&scenario.setup(), |bytes| export.extend(bytes));
        let loaded = Export::open(&export).unwrap().world(block(), &BuiltIn).unwrap();
        assert_eq!(kind_in(&loaded), kind_in(&world), "{}", entry.key);
    }
}

#[test]
fn each_has_a_name_of_its_own_in_a_difference() {
    let base = scenario(BASE).world(&BuiltIn).unwrap();
    let mut names = Vec::new();
    for entry in all_traits() {
        let difference = base.difference(&with_sample(entry).world(&BuiltIn).unwrap()).unwrap();
        let raw = sample(entry).1;
        let shown = match entry.measure {
            Measure::Length(_) | Measure::Speed(_) | Measure::Acceleration => {
                Value::Length(Fixed::from_bits(raw as i32))
            }
            Measure::Amount(_) => Value::Amount(Amount::from_steps(raw as i32)),
            Measure::Factor(_) => Value::Factor(Factor::from_steps(raw as i32)),
            _ => Value::Number(raw as u64),
        };
        assert_eq!((difference.entity, difference.values[1]), ("kind", shown), "{}", entry.key);
        assert!(!names.contains(&difference.field), "{difference}");
        names.push(difference.field);
    }
}

#[test]
fn a_length_past_its_range_is_refused_when_a_world_is_built() {
    let base = scenario(BASE);
    for entry in all_traits() {
        let (Measure::Length(range) | Measure::Speed(range)) = &entry.measure else { continue };
        let mut kinds = [base.setup().kinds()[0]];
        (entry.set)(&mut kinds[0], i64::from(range.end().to_bits()) + 1);
        let setup = base.setup().with_kinds(&kinds);
        let refusal = World::new(vec![0; setup.capacity().words()], &setup, &BuiltIn).unwrap_err();
        let name = entry.key.trim_start_matches("charge.").split('.').next().unwrap();
        assert_eq!(refusal, SetupError::Kind(KindId::new(0), name));
    }
}

//! Text in the machine's fonts. These tests need one with Latin, Greek and Cyrillic letters, such as DejaVu Sans.

use leveret_core::render::Xrgb8888;
use leveret_core::viewer::{Button, Input};
use leveret_core::{Action, ArmyId, BuiltIn};
use leveret_host::{Artwork, Session, StrengthChart, to_rgba};

use crate::support::*;

fn battle(name: &str) -> String {
    format!("rules_version = 2\nmap = {{ width = 900, height = 500 }}
        armies = [{{ faction = '{name}', count = 3, at = [90, 200] }}, {{ faction = '{name}', count = 3, at = [90, 300] }}]")
}

fn picture(session: &mut Session) -> Vec<u32> {
    let mut pixels = vec![0; 1280 * 720];
    session.handle(Input::Resize { width: 1280, height: 720 });
    session.paint::<Xrgb8888>(&mut pixels);
    pixels
}

#[test]
fn names_differ_by_script_and_by_case_in_the_viewer_and_in_charts() {
    for pair in [["Красные", "Зелёные"], ["Λύκοι", "Λαγοί"], ["Wolves", "WOLVES"]]
    {
        let scenarios = pair.map(|name| scenario(&battle(name)));
        let frames =
            scenarios.clone().map(|scenario| picture(&mut Session::new(scenario, 1, 1).unwrap()));
        let charts = scenarios.map(|scenario| {
            to_rgba(&StrengthChart::new(
                &scenario.world(&BuiltIn).unwrap(),
                &Artwork::new(&scenario).unwrap(),
                800,
                450,
            ))
        });
        assert!(frames[0] != frames[1] && charts[0] != charts[1], "{pair:?} look the same");
    }
}

#[test]
fn text_is_14_pixels_on_an_ordinary_screen_and_grows_with_its_density() {
    let mut session = Session::new(scenario(&battle("blue")), 390, 300).unwrap();
    for (percent, size) in [(100, 14), (150, 21), (300, 42)] {
        session.handle(Input::Density(percent));
        assert_eq!(session.viewer().text_style().size(), size);
    }
}

#[test]
fn the_count_of_the_selected_leaves_out_the_dead() {
    let [select_first, remove_first] = [true, false].map(|selects_first| {
        let mut session = Session::new(scenario(&battle("blue")), 1280, 720).unwrap();
        for selects in [selects_first, !selects_first] {
            if selects {
                let corners = [(20, 40), (900, 600)].map(|(x, y)| Input::PointerAt { x, y });
                [
                    corners[0],
                    Input::Press(Button::Select),
                    corners[1],
                    Input::Release(Button::Select),
                ]
                .into_iter()
                .for_each(|input| session.handle(input));
            } else {
                session.submit(Action::Remove(ArmyId::new(0).into())).unwrap();
                session.step().unwrap();
            }
        }
        (session.viewer().selected().count(), picture(&mut session))
    });
    assert_eq!((select_first.0, remove_first.0), (6, 3));
    assert!(select_first.1 == remove_first.1);
}

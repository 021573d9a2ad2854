//! Every speed and memory figure of the manual, each as a ratio within this run.
//!
//! `cargo bench -p leveret-tests --features peers [-- WORD]` runs those whose titles have `WORD`.

mod batches;
mod combat;
mod containers;
mod costs;
mod drawing;
mod lockstep;
mod mechanics;
mod play;
mod serving;
mod speed;
mod tactics;
mod tick;
mod timing;
mod versions;
mod views;
mod yardstick;

use timing::{Figure, Target};

fn main() {
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    println!("| Measure | Sides | Ratio | Target | Met |\n|---|---|---|---|---|");
    for Figure { title, target, measure } in [
        speed::FIGURES,
        tick::FIGURES,
        costs::FIGURES,
        versions::FIGURES,
        mechanics::FIGURES,
        tactics::FIGURES,
        combat::FIGURES,
        play::FIGURES,
        batches::FIGURES,
        containers::FIGURES,
        drawing::FIGURES,
        views::FIGURES,
        serving::FIGURES,
    ]
    .into_iter()
    .flatten()
    .filter(|figure| figure.title.contains(&wanted))
    {
        let reading = timing::median(measure);
        let ratio = reading.ratio();
        let verdict = |met: bool| if met { "yes" } else { "**no**" };
        let (target, met) = match target {
            Target::AtLeast(least) => (format!("at least {least}"), verdict(ratio >= *least)),
            Target::AtMost(most) => {
                (format!("at most {}", (most * 100.0).round() / 100.0), verdict(ratio <= *most))
            }
            Target::None => ("none".into(), ""),
        };
        println!("| {title} | {reading} | {ratio:.2} | {target} | {met} |");
    }
    let tables: [(&str, fn()); 3] = [
        ("Views: policies", views::print_policies),
        ("Views: load", serving::print_load),
        ("Lockstep: bytes", lockstep::print_bytes),
    ];
    tables.into_iter().filter(|(title, _)| title.contains(&wanted)).for_each(|(_, print)| print());
}

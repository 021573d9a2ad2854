use crate::support::*;

#[test]
fn equal_armies_win_equally_whoever_is_listed_first_and_whichever_way_they_face() {
    let west = "[100, 100, 400, 700]";
    let east = "[600, 100, 900, 700]";
    let north = "[100, 100, 700, 400]";
    let south = "[100, 600, 700, 900]";
    for (first, second) in
        [(west, east), (east, west), (north, south), (south, north), (west, west)]
    {
        let text = format!(
            "map = {{ width = 1000, height = 1000 }}
             armies = [{{ faction = 'first', count = 100, scatter = {first}, order = 'charge' }},
                       {{ faction = 'second', count = 100, scatter = {second}, order = 'charge' }}]"
        );
        let winners = for_seeds(&text, 400, |mut world| {
            fight(&mut world, 5000);
            world.outcome().unwrap().winner()
        });
        for faction in [BLUE, RED] {
            let wins = winners.iter().filter(|&&winner| winner == Some(faction)).count();
            assert!(
                (170..=230).contains(&wins),
                "{faction:?} won {wins} of 400 with the first at {first}"
            );
        }
    }
}

#[test]
fn the_square_law_holds() {
    let survivors = for_seeds(built_in("square-law"), 200, |mut world| {
        fight(&mut world, 5000);
        world.units().alive(BLUE)
    });
    let mean = f64::from(survivors.iter().sum::<u32>()) / 200.0;
    assert!((mean - 399.5).abs() <= 4.0, "{mean}");
}

/// Equal sides of *n* leave 1.0506 *n*^(3/4) on average (Williams and McIlroy, "The OK Corral and the power of the law", 1998).
#[test]
fn the_ok_corral_leaves_its_mean() {
    let corral = built_in("square-law").replace("count = 500", "count = 300");
    let survivors = for_seeds(&corral, 200, |mut world| {
        fight(&mut world, 20_000);
        world.units().len()
    });
    let mean = survivors.iter().sum::<usize>() as f64 / 200.0;
    assert!((mean - 1.0506 * 300_f64.powf(0.75)).abs() <= 7.0, "{mean}");
}

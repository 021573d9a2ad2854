//! Says how fine a scenario's paths are, and warns if they may miss a gap.

use std::io::Write;

use leveret_core::{
    Amount, BuiltIn, Capacity, Fixed, Game, KindId, RULES_VERSION, Setup, World, limits,
};
use leveret_host::Scenario;

use crate::failure::Failure;
use crate::terminal::{counted, warn};

/// A grid with fewer cells than this is coarser than any that is chosen by default.
const FEWEST_USUAL_CELLS: u32 = 4096;

pub(super) fn print(
    out: &mut dyn Write,
    scenario: &Scenario,
    game: &dyn Game,
) -> Result<(), Failure> {
    let setup = scenario.setup();
    let capacity = setup.capacity();
    if capacity.obstacles() == 0 && capacity.buildings() == 0 {
        return Ok(());
    }
    let room = Capacity::new(0).with_obstacles(1).with_path_cells(capacity.path_cells());
    // An empty world has no room for combat, which any other minimum damage would need.
    let settings = setup.settings().with_min_damage(Amount::ONE);
    let bare = World::new(vec![0; room.words()], &Setup::new(room, settings), &BuiltIn)
        .map_err(|error| Failure::Input(error.to_string()))?;
    let side = bare.terrain().path_cell_side();
    let obstacles = counted(setup.obstacles().len() as u64, "obstacle");
    writeln!(out, "  terrain   {obstacles}, and paths on cells of {side}")?;

    if setup.settings().rules_version() > RULES_VERSION
        && let Some(doubt) = doubt(scenario, game, side)?
    {
        warn(&format!("{}: {doubt}", scenario.origin()));
    }
    Ok(())
}

/// Why a gap of 1.25 times a body's width may be missed on cells of this side, if it may.
fn doubt(scenario: &Scenario, game: &dyn Game, side: Fixed) -> Result<Option<String>, Failure> {
    let setup = scenario.setup();
    let capacity = setup.capacity();
    let kinds = (0..).map(KindId::new).zip(setup.kinds());
    let walkers = kinds.filter(|&(id, kind)| kind.speed_per_tick() > 0 && scenario.uses_kind(id));
    let mut radii: Vec<_> = walkers.map(|(_, kind)| kind.radius()).collect();
    radii.sort();
    radii.dedup();
    let Some(&narrowest) = radii.first() else { return Ok(None) };

    if capacity.path_fields() == 0 || capacity.path_cells() == 0 {
        return Ok(Some(
            "no gap will be found, since `limits.path_cells` or `limits.path_fields` is 0".into(),
        ));
    }
    let place = if capacity.path_cells() < FEWEST_USUAL_CELLS && side > 2 * narrowest {
        String::new()
    } else {
        let world = scenario.world(game)?;
        let terrain = world.terrain();
        let Some(place) = radii.iter().find_map(|&radius| terrain.place_too_fine_for_paths(radius))
        else {
            return Ok(None);
        };
        format!(" near [{}, {}]", place.x, place.y)
    };
    let fine_side = f64::from((2 * narrowest).to_num::<u32>().max(1).ilog2()).exp2();
    let corner = setup.settings().map().max;
    let cells: f64 = [corner.x, corner.y]
        .map(|length| (length.to_num::<f64>() / fine_side).ceil())
        .iter()
        .product();
    let advice = if cells <= f64::from(limits::PATH_CELLS) {
        format!("set `limits.path_cells = {cells}`")
    } else {
        "raise `limits.path_cells`, or use a smaller map or wider gaps".into()
    };
    Ok(Some(format!("paths on cells of {side} may miss a narrow gap{place}; {advice}")))
}

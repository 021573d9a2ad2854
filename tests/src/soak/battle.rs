//! A random battle, and a game that does random things in it.

use leveret_core::*;
use leveret_host::HeapWorld;

use super::draw::Draw;

pub(super) struct Battle {
    pub capacity: Capacity,
    settings: Settings,
    kinds: Vec<Kind>,
    armies: Vec<Army>,
    obstacles: Vec<Obstacle>,
    victories: Vec<Victory>,
    forest: Option<ForestSettings>,
    woods: Vec<Wood>,
}

impl Battle {
    /// Draws a battle, which the engine may refuse.
    pub(super) fn new(draw: &mut Draw) -> Self {
        let [width, height] = [0; 2].map(|_| draw.length(limits::MAP_SIDE, 1500));
        let mut settings = Settings::new(1, 1)
            .with_map(width, height)
            .with_seed(draw.dice.roll())
            .with_rules_version(draw.pick(&[1, 2, 2]))
            .with_factions(draw.pick(&[1, 2, 2, 2, 3, 8]))
            .with_think_period_ticks(draw.pick(&[1, 2, 8, 8, 30]))
            .with_friendly_fire(draw.one_in(3))
            .with_annihilation(!draw.one_in(4));
        draw.settings = settings;
        draw.kinds = 1 + draw.dice.below(4);
        if draw.one_in(3) {
            settings = settings.with_alliance(draw.faction(), draw.faction());
        }
        let has_conditions = draw.one_in(2);
        let has_combat = settings.rules_version() > 1 && !draw.one_in(3);
        let has_modifiers = settings.rules_version() > 1 && draw.one_in(2);
        if has_combat && draw.one_in(3) {
            settings = settings.with_min_damage(draw.pick(&[
                Amount::ZERO,
                Amount::ratio(1, 2),
                Amount::whole(3),
            ]));
        }
        let is_walled = draw.one_in(2);
        let is_wooded = draw.one_in(3);
        let units = if draw.one_in(40) { 400 } else { draw.pick(&[1, 4, 16, 17, 40, 64]) };
        let capacity = Capacity::new(units)
            .with_big_units(draw.pick(&[0, 2, units, units]))
            .with_shots(draw.pick(&[0, 1, 8, 50]))
            .with_commands(draw.pick(&[1, 4, 30]))
            .with_rules_commands(draw.pick(&[0, 0, 1, 9]))
            .with_corpses(draw.pick(&[0, 1, 20]))
            .with_formations(draw.pick(&[0, 1, 4]))
            .with_conditions(has_conditions)
            .with_combat(has_combat)
            .with_modifiers(has_modifiers)
            .with_victories(2)
            .with_brain_words(draw.pick(&[0, 2]))
            .with_rules_words(1);
        let capacity = capacity
            .with_obstacles(5 * u32::from(is_walled))
            .with_buildings(draw.pick(&[0, 2, units, units]))
            .with_path_cells(draw.pick(&[0, 1, 60, 500]))
            .with_path_fields(draw.pick(&[0, 1, 4]));
        let capacity = if is_wooded {
            capacity.with_trees(draw.pick(&[1, 8, 60])).with_stumps(draw.pick(&[0, 1, 9]))
        } else {
            capacity
        };
        let mut kinds: Vec<_> = (0..draw.kinds).map(|_| draw.kind(has_conditions)).collect();
        for kind in kinds.iter_mut().filter(|_| has_combat) {
            *kind = draw.with_combat(*kind, has_modifiers);
        }
        let has_woods = is_wooded && settings.rules_version() > 1 && draw.one_in(2);
        let in_woods = if has_woods { capacity.trees() / 2 } else { 0 };
        Self {
            capacity,
            settings,
            kinds,
            armies: (0..4).map(|_| draw.army(units / 4)).collect(),
            obstacles: (0..draw.dice.below(5 * u32::from(is_walled)))
                .map(|_| draw.obstacle())
                .collect(),
            victories: (0..draw.dice.below(3)).map(|_| draw.victory()).collect(),
            forest: is_wooded.then(|| draw.forest(capacity.trees() - in_woods)),
            woods: (0..in_woods.min(2)).map(|_| Wood::new(draw.rect(), in_woods / 2)).collect(),
        }
    }

    /// Builds the world in memory that is filled with `junk`.
    pub(super) fn world(&self, events: u32, junk: u64) -> Result<HeapWorld, SetupError> {
        let setup = Setup::new(self.capacity.with_events(events), self.settings)
            .with_kinds(&self.kinds)
            .with_woods(&self.woods)
            .with_armies(&self.armies);
        let setup = self.forest.into_iter().fold(
            setup.with_obstacles(&self.obstacles).with_victories(&self.victories),
            Setup::with_forest,
        );
        World::new(vec![junk; setup.capacity().words()].into(), &setup, &RandomGame)
    }
}

/// This game's brain picks random intents, and its rules submit random commands.
pub(super) struct RandomGame;

impl Brain for RandomGame {
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        let mut draw = Draw {
            dice: senses.dice(),
            settings: *senses.settings(),
            kinds: 0,
            allows_invalid: true,
        };
        memory.iter_mut().for_each(|word| *word = word.wrapping_mul(3) ^ draw.dice.below(9));
        let unit = draw.unit(senses.units());
        let skill = draw.dice.below(6) as u8;
        let place = draw.point();
        match (draw.dice.below(9), senses.forest().iter().nth(skill.into())) {
            (0, _) => Intent::Strike(unit),
            (1, _) => Intent::Attack(unit),
            (2, _) => Intent::Retreat(unit),
            (3, _) => Intent::Cast(skill, unit),
            (4, _) => Intent::Return,
            (5, Some(tree)) => Intent::Chop(tree.id),
            (6, Some(tree)) => Intent::Revive(skill, tree.id),
            _ => Intent::WalkTo(place),
        }
    }
}

impl Game for RandomGame {
    fn brain(&self, _: &str) -> Option<&dyn Brain> {
        Some(self)
    }

    fn before_blow(&self, blow: &mut Blow<'_>) {
        let mut dice = blow.dice();
        if dice.below(8) == 0 {
            blow.set_damage(blow.damage().times(Factor::ratio(dice.below(9) as i32, 3)));
        }
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        let mut draw = Draw {
            dice: referee.dice(),
            settings: *referee.settings(),
            kinds: 2,
            allows_invalid: true,
        };
        if draw.one_in(60) {
            let accepted = referee.submit(draw.action(referee.units())).is_ok();
            referee.memory()[0] += u32::from(accepted);
        }
    }
}

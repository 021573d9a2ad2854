//! The game that the stored battles were fought under. Their hashes depend on every roll of the
//! dice in this file, so do not change what it does.

use leveret_core::{
    Blow, Brain, Command, Dice, Factor, Fixed, Game, Intent, Point, Referee, Senses, UnitId,
};

/// Its brain picks intents at random, and its rules submit a command from the battle's script.
#[derive(Default)]
pub(crate) struct FrozenGame {
    /// The rules submit this at the end of the next tick.
    pub command: Option<Command>,
}

impl Game for FrozenGame {
    fn brain(&self, _: &str) -> Option<&dyn Brain> {
        Some(self)
    }

    /// Version 1 of the rules never calls this.
    fn before_blow(&self, blow: &mut Blow<'_>) {
        let mut dice = blow.dice();
        if dice.below(8) == 0 {
            blow.set_damage(blow.damage().times(Factor::ratio(dice.below(9) as i32, 3)));
        }
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        if let Some(command) = self.command {
            let is_accepted = referee.submit(command).is_ok();
            referee.memory()[0] += u32::from(is_accepted);
        }
    }
}

impl Brain for FrozenGame {
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        let mut dice = senses.dice();
        for word in memory {
            *word = word.wrapping_mul(3) ^ dice.below(9);
        }
        let unit = any_unit(&mut dice, senses);
        let skill = dice.below(6) as u8;
        let place = any_place(&mut dice, senses);
        let tree = senses.forest().iter().nth(skill.into());
        match (dice.below(9), tree) {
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

/// Picks a living unit, or sometimes an id that names none.
fn any_unit(dice: &mut Dice, senses: &Senses<'_>) -> UnitId {
    let units = senses.units();
    let index = dice.below(units.len() as u32 + 1);
    match units.iter().nth(index as usize) {
        Some(unit) => unit.id,
        None => UnitId::from_bits(dice.roll() >> dice.below(64)),
    }
}

/// Picks a place, which is usually near one corner of the map. The seed decides which corner.
fn any_place(dice: &mut Dice, senses: &Senses<'_>) -> Point {
    let settings = senses.settings();
    let mut coordinate = |side: Fixed| {
        let along = any_length(dice, side);
        if settings.seed().is_multiple_of(2) { side.saturating_sub(along) } else { along }
    };
    let corner = settings.map().max;
    Point::new(coordinate(corner.x), coordinate(corner.y))
}

/// Picks a length up to `side`, or one time in 16, any value at all.
fn any_length(dice: &mut Dice, side: Fixed) -> Fixed {
    let most = side.to_bits() as u32;
    let usual = side.to_num::<u32>().clamp(1, 600) << Fixed::FRAC_NBITS;
    let within = match dice.below(16) {
        0 => 0,
        1 => most,
        2 => dice.below(most) >> dice.below(24),
        _ => dice.below(usual + 1).min(most),
    };
    let bits = if dice.below(16) == 0 { dice.roll() as u32 } else { within };
    Fixed::from_bits(bits as i32)
}

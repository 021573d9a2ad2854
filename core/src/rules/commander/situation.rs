//! What a commander makes of the battle as a whole: each squad's role, where the line is, and what it is for.

use super::squads::{Squad, Survey, centre_of};
use crate::base::math::{Heading, Vector};
use crate::base::random::{Dice, Purpose};
use crate::model::victories::Goal;
use crate::rules::tuning;
use crate::state::units::Units;
use crate::state::victories::VictoryProgress;

/// A squad's part in the plan.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It fights hand to hand, at the pace of the main body.
    Line,
    /// It shoots or has no weapon, and stays behind the line.
    Rear,
    /// It is faster than the line, and goes round the flank.
    Wing,
    /// The battle is lost if it dies, so it stays out of the fight.
    Ward,
}

/// What the line is to do, while no enemy is upon it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stance {
    /// It forms up, and lets the enemy come.
    Stand,
    Attack,
    /// It goes to a place that wins or loses the battle.
    Take(Vector),
    /// It sees no enemy, and goes to look here.
    Search(Vector),
}

pub(super) struct Situation<'a> {
    pub survey: &'a Survey,
    /// A bit for each own squad, and for each of the enemy's, whose death decides the battle.
    own_wards: u32,
    pub enemy_wards: u32,
    /// The speed of the main body.
    pub pace: i32,
    /// The middle of the line, and the way from there to the enemy.
    pub centre: Vector,
    pub ahead: Heading,
    pub stance: Stance,
    /// Whether most of the enemy's own line is fighting this one.
    pub is_joined: bool,
}

impl<'a> Situation<'a> {
    pub(super) fn of(
        units: &Units<'_>,
        survey: &'a Survey,
        victories: &[VictoryProgress],
        tick: u64,
    ) -> Self {
        let mut situation = Self {
            survey,
            own_wards: 0,
            enemy_wards: 0,
            pace: 0,
            centre: Vector::ZERO,
            ahead: Heading::NONE,
            stance: Stance::Attack,
            is_joined: false,
        };
        let (hill, outlasts) = situation.read_victories(units, victories);
        // Numbers and slowness both make a squad the main body.
        let fighters = survey
            .own
            .iter()
            .enumerate()
            .filter(|&(index, squad)| !squad.is_rear && situation.own_wards >> index & 1 == 0);
        let main = fighters
            .max_by_key(|(_, squad)| (i64::from(squad.count) << 32) / i64::from(squad.speed));
        situation.pace = main.map_or(0, |(_, squad)| squad.speed);
        let centre = centre_of(&mut situation.line()).or(centre_of(&mut survey.own.iter()));
        situation.centre = centre.unwrap_or(Vector::ZERO);

        let (is_coming, is_joined) = situation.watch_enemy(units);
        let enemy = centre_of(&mut survey.enemy.iter());
        let ward = survey.enemy.get(situation.enemy_wards.trailing_zeros() as usize);
        let is_under_fire = survey
            .enemy
            .iter()
            .any(|enemy| survey.own.iter().any(|own| enemy.gap_to(own) < enemy.reach));
        let round = tick / (tuning::SEARCH_SECONDS * u64::from(units.settings.ticks_per_second()));
        let lookout = situation.place_to_search(units, round);
        situation.is_joined = is_joined;
        situation.stance = match (hill, ward) {
            (Some(hill), _) => Stance::Take(hill),
            _ if is_coming || outlasts && !is_under_fire => Stance::Stand,
            (_, Some(ward)) => Stance::Take(ward.centre),
            _ if enemy.is_some() => Stance::Attack,
            // An enemy that is attacking will come out of the fog soon, and should find the line ready.
            _ if round == 0 => Stance::Stand,
            _ => Stance::Search(lookout),
        };
        situation.ahead = (enemy.or(hill).unwrap_or(lookout) - situation.centre).polar().0;
        situation
    }

    pub(super) fn role(&self, index: usize) -> Role {
        let squad = &self.survey.own[index];
        match squad.speed {
            _ if self.own_wards >> index & 1 != 0 => Role::Ward,
            _ if squad.is_rear => Role::Rear,
            speed if speed > self.pace + tuning::WING_SPEED_GAIN.of(self.pace) => Role::Wing,
            _ => Role::Line,
        }
    }

    pub(super) fn line(&self) -> impl Iterator<Item = &Squad> {
        self.survey
            .own
            .iter()
            .enumerate()
            .filter(|&(index, _)| self.role(index) == Role::Line)
            .map(|(_, squad)| squad)
    }

    /// Marks the wards. It returns the nearest area to hold, and whether this side wins by lasting until a time limit.
    fn read_victories(
        &mut self,
        units: &Units<'_>,
        victories: &[VictoryProgress],
    ) -> (Option<Vector>, bool) {
        let survey = self.survey;
        let home = centre_of(&mut survey.own.iter()).unwrap_or(Vector::ZERO);
        let friends = units.settings.friends_of(survey.faction);
        let strength = units.alive(survey.faction);
        let mut hill: Option<Vector> = None;
        let mut outlasts = false;
        for victory in victories.iter().filter_map(VictoryProgress::victory) {
            match victory.goal() {
                Goal::Kill(army) => {
                    let of_army = |squads: &[Squad]| {
                        squads
                            .iter()
                            .rfold(0, |bits, squad| bits << 1 | u32::from(squad.army == Some(army)))
                    };
                    self.enemy_wards |= of_army(&survey.enemy);
                    // An army that is most of the side must do its own fighting.
                    if 2 * units.alive_in(army) < strength {
                        self.own_wards |= of_army(&survey.own);
                    }
                }
                Goal::Hold(area, _) => {
                    let centre = area.centre().raw();
                    let nearer = hill.filter(|hill| {
                        hill.distance_squared(home) <= centre.distance_squared(home)
                    });
                    hill = nearer.or(Some(centre));
                }
                Goal::TimeLimit(_) => {
                    outlasts |= victory.winner().is_some_and(|winner| friends.contains(winner))
                }
            }
        }
        (hill, outlasts)
    }

    /// Whether most of the enemy's hand-to-hand fighters are coming on, and whether most have reached the line.
    fn watch_enemy(&self, units: &Units<'_>) -> (bool, bool) {
        let mut all = 0;
        let mut coming = 0;
        let mut arrived = 0;
        for enemy in self.survey.enemy.iter().filter(|enemy| !enemy.is_rear) {
            let approach = (self.centre - enemy.centre).polar().0.along(enemy.step);
            all += enemy.count;
            if approach > tuning::APPROACHING_PACE.of(enemy.speed) {
                coming += enemy.count;
            }
            if self.line().any(|squad| squad.gap_to(enemy) < tuning::JOINED_GAP) {
                arrived += enemy.count;
            }
        }
        if units.settings.fog() && all > 0 {
            // A few who come out of the fog are more likely the first of many than all that there are.
            let own: i32 = self.line().map(|squad| squad.count).sum();
            return (2 * coming > all, 2 * arrived >= all.max(own));
        }
        (2 * coming > all, 2 * arrived >= all && !self.survey.enemy.is_empty())
    }

    /// The first search goes across the map, where an enemy most often starts. Later ones go where the dice say.
    fn place_to_search(&self, units: &Units<'_>, round: u64) -> Vector {
        let corner = units.settings.map().max.raw();
        if round <= 1 {
            return corner - self.centre;
        }
        let mut dice = Dice::keyed(units.settings.seed, round, Purpose::Searching).of(self
            .survey
            .faction
            .index()
            as u64);
        Vector::new(dice.below(corner.x as u32) as i32, dice.below(corner.y as u32) as i32)
    }
}

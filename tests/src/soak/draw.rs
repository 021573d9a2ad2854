//! Random parts of a battle, with the extremes of each range drawn often.

use std::ops::RangeInclusive;

use leveret_core::*;

pub(super) struct Draw {
    pub dice: Dice,
    pub settings: Settings,
    pub kinds: u32,
    /// If this is set, an id may name nothing, and a place may be off the map.
    pub allows_invalid: bool,
}

impl Draw {
    pub(super) fn one_in(&mut self, times: u32) -> bool {
        self.dice.below(times) == 0
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.dice.below(items.len() as u32) as usize]
    }

    fn slips(&mut self) -> bool {
        self.allows_invalid && self.one_in(16)
    }

    /// Most values are up to `usual`. The others are an end of the range, or of any size within it.
    fn number(&mut self, range: RangeInclusive<u32>, usual: u32) -> u32 {
        let number = match self.dice.below(16) {
            0 => *range.start(),
            1 => *range.end(),
            2 => self.dice.below(*range.end()) >> self.dice.below(24),
            _ => self.dice.below(usual + 1),
        };
        number.clamp(*range.start(), *range.end())
    }

    fn small(&mut self, least: u16, usual: u32) -> u16 {
        self.number(least.into()..=u16::MAX.into(), usual) as u16
    }

    pub(super) fn length(&mut self, range: RangeInclusive<Fixed>, usual: u32) -> Fixed {
        let bits = self.number(
            range.start().to_bits() as u32..=range.end().to_bits() as u32,
            usual << Fixed::FRAC_NBITS,
        );
        Fixed::from_bits(if self.slips() { self.dice.roll() as u32 } else { bits } as i32)
    }

    /// Most places are in one patch, so that units meet on a map of any size.
    pub(super) fn point(&mut self) -> Point {
        let corner = self.settings.map().max;
        let is_far = self.settings.seed().is_multiple_of(2);
        let [x, y] = [corner.x, corner.y].map(|side| {
            let along = self.length(Fixed::ZERO..=side, side.to_num::<u32>().clamp(1, 600));
            if is_far { side.saturating_sub(along) } else { along }
        });
        Point::new(x, y)
    }

    pub(super) fn rect(&mut self) -> Rect {
        let corner = self.point();
        Rect::new(corner, if self.one_in(6) { corner } else { self.point() })
    }

    fn angle(&mut self) -> Angle {
        if self.one_in(2) {
            self.dice.angle()
        } else {
            Angle::degrees(45 * self.dice.below(8) as i32)
        }
    }

    fn index(&mut self, count: u32) -> u32 {
        if self.slips() { self.dice.roll() as u32 } else { self.dice.below(count) }
    }

    pub(super) fn faction(&mut self) -> FactionId {
        FactionId::new(self.index(self.settings.factions().iter().count() as u32) as u8)
    }

    fn skill(&mut self, mana: u16) -> Skill {
        let effect = match self.dice.below(4) {
            0 => Effect::Heal { health: self.small(1, 9) },
            1 => Effect::Poison {
                damage: self.small(1, 4),
                times: self.small(1, 5),
                period_ticks: self.small(1, 9),
            },
            2 => Effect::Stun { ticks: self.small(1, 30) },
            _ => Effect::Revive,
        };
        Skill::new(effect)
            .with_cost(self.small(0, 5).min(mana))
            .with_cooldown_ticks(self.small(1, 30))
            .with_range(self.length(limits::RANGE, 200))
    }

    pub(super) fn kind(&mut self, has_conditions: bool) -> Kind {
        let mut kind = Kind::HARE
            .with_hp(self.small(1, 60))
            .with_attack(self.small(0, 6))
            .with_defence(self.small(0, 3))
            .with_attack_period_ticks(self.small(1, 12))
            .with_accuracy(Chance::ratio(self.dice.below(9), 4))
            .with_radius(self.length(limits::RADIUS, 24))
            .with_speed_per_tick(self.length(limits::SPEED_PER_TICK, 12))
            .with_reach(self.length(limits::RANGE, 40))
            .with_sight(self.length(limits::RANGE, 600))
            .with_immovable(self.one_in(12))
            .with_targeting(self.pick(
                &[Targeting::Nearest, Targeting::Weakest, Targeting::Random, Targeting::Spread]
                    [..3 + usize::from(has_conditions)],
            ))
            .with_brain(self.pick(&["melee", "melee", "ranged", "woodcutter", "whim"]));
        if self.one_in(8) {
            kind = kind.with_speed_per_tick(Fixed::ZERO).with_immovable(true);
        }
        if self.settings.rules_version() > 1 && self.one_in(4) {
            kind = kind.with_leash(self.length(limits::RANGE, 300));
        }
        if self.one_in(4) {
            kind = kind.with_mass(self.length(limits::MASS, 9));
        }
        if self.one_in(3) {
            let shot = Missile::new(self.length(limits::SHOT_SPEED_PER_TICK, 40))
                .with_radius(self.length(limits::SHOT_RADIUS, 4));
            kind = kind
                .with_shot(
                    shot.with_spread(self.angle()).with_blast(self.length(limits::BLAST, 20)),
                )
                .with_reach(self.length(limits::RANGE, 400));
        }
        if has_conditions && self.one_in(2) {
            kind = kind.with_morale(self.small(1, 60), self.small(1, 90)).with_charge(
                self.small(0, 5),
                self.small(1, 3),
                self.small(1, 40),
            );
        }
        if has_conditions && self.one_in(2) {
            let mana = self.small(1, 20);
            let skills: Vec<_> = (0..=self.dice.below(4)).map(|_| self.skill(mana)).collect();
            kind = kind.with_mana(mana, self.small(1, 9)).with_skills(&skills);
        }
        kind
    }

    fn amount(&mut self, usual: u32) -> Amount {
        let one = Amount::ONE.to_steps() as u32;
        let steps = self.number(0..=limits::AMOUNT.end().to_steps() as u32, usual * one);
        Amount::from_steps(if self.one_in(2) { steps / one * one } else { steps } as i32)
    }

    fn factor(&mut self, most: Factor) -> Factor {
        Factor::from_steps(self.number(0..=most.to_steps() as u32, 2_000_000) as i32)
    }

    fn tag(&mut self) -> TagId {
        TagId::new(self.pick(&[0, 1, 2, 3, 63]))
    }

    fn tags(&mut self) -> Vec<TagId> {
        (0..self.dice.below(3)).map(|_| self.tag()).collect()
    }

    pub(super) fn modifier(&mut self) -> Modifier {
        let mut modifier = Modifier::NONE;
        for _ in 0..=self.dice.below(3) {
            let sign = self.pick(&[1, 1, -1]);
            let amount = self.amount(6).times(Factor::ratio(sign, 1));
            let whole = sign * i32::from(self.small(0, 9));
            modifier = match self.dice.below(8) {
                0 => modifier.with_hp(amount),
                1 => modifier.with_attack(amount),
                2 => modifier.with_defence(amount),
                3 => modifier.with_regeneration(amount),
                4 => modifier.with_speed_per_tick(
                    self.length(limits::SPEED_PER_TICK, 9).saturating_mul_int(sign),
                ),
                5 => modifier.with_reach(self.length(limits::RANGE, 60).saturating_mul_int(sign)),
                6 => modifier.with_attack_period_ticks(whole),
                _ => modifier.with_morale(whole),
            };
        }
        modifier
    }

    /// Gives a kind's weapon some combat traits.
    fn weapon(&mut self, mut kind: Kind) -> Kind {
        for _ in 0..self.dice.below(5) {
            kind = match (self.dice.below(10), kind.shot()) {
                (0, _) => kind.with_exact_attack(self.amount(6)),
                (1, _) => kind.with_damage_type(self.tag()),
                (2, _) => kind.with_bonus(self.tag(), self.amount(6)),
                (3, _) => kind.with_multiplier(self.tag(), self.factor(*limits::MULTIPLIER.end())),
                (4, _) => kind.with_hits(self.small(1, 3).min(limits::HITS)),
                (5, _) => kind.with_windup_ticks(self.small(0, 9).min(kind.attack_period_ticks())),
                (6, _) => kind.with_min_reach(self.length(limits::RANGE, 40).min(kind.reach())),
                (7, _) | (_, None) => kind.with_targets(self.pick(&[
                    Targets::Ground,
                    Targets::Air,
                    Targets::GroundAndAir,
                ])),
                (_, Some(shot)) => {
                    let path = self.pick(&[ShotPath::Flat, ShotPath::Arc, ShotPath::Homing]);
                    kind.with_shot(shot.with_path(path).with_falloff(self.factor(Factor::ONE)))
                }
            };
        }
        kind
    }

    /// Gives a kind some combat traits.
    pub(super) fn with_combat(&mut self, kind: Kind, has_modifiers: bool) -> Kind {
        let mut kind = self.weapon(kind).with_tags(&self.tags()).with_flying(self.one_in(4));
        for _ in 0..self.dice.below(6) {
            kind = match self.dice.below(15) {
                0 => kind.with_exact_hp(self.amount(60).max(Amount::from_steps(1))),
                1 => kind.with_exact_defence(self.amount(3)),
                2 => kind.with_armour(self.tag(), self.amount(4) - Amount::ONE),
                3 => kind.with_resistance(self.tag(), self.factor(Factor::ONE)),
                4 => kind.with_regeneration(self.amount(9)),
                5 | 6 => kind.with_shield(self.amount(20), self.small(0, 20), self.amount(20)),
                7 => kind
                    .with_block(self.angle(), Chance::ratio(1, 2))
                    .with_block_types(&self.tags()),
                8 => kind.with_prefers(&self.tags()),
                9 if has_modifiers => {
                    let on = self.pick(&[Aura::on_friends, Aura::on_enemies]);
                    let aura = on(self.length(limits::RANGE, 200), self.modifier());
                    kind.with_auras(
                        &kind.auras().take(limits::AURAS - 1).chain([aura]).collect::<Vec<_>>(),
                    )
                }
                10 => kind.with_turn_per_tick(Angle::from_bits(self.number(0..=1 << 31, 1 << 28))),
                11 => kind.with_acceleration_per_tick(self.length(limits::SPEED_PER_TICK, 1)),
                12 | 13 if kind.stamina() > 0 => {
                    kind.with_knockback(self.length(limits::KNOCKBACK, 60))
                }
                _ => {
                    let plain = self.kind(false);
                    kind.with_sidearm(&self.weapon(plain))
                }
            };
        }
        kind
    }

    fn order(&mut self) -> Order {
        use Order::*;
        let prey = self.faction();
        self.pick(&[
            Wait,
            Hold,
            Guard,
            Charge,
            Charge,
            Charge,
            ChargeAt(prey),
            LineUp,
            Steered,
            Hunt,
            Move,
            Advance,
        ])
    }

    fn block(&mut self) -> Block {
        let block = Block::at(self.point())
            .with_angle(self.angle())
            .with_columns(self.number(0..=u32::MAX, 6));
        if self.one_in(2) { block } else { block.with_spacing(self.length(limits::SPACING, 30)) }
    }

    pub(super) fn army(&mut self, most: u32) -> Army {
        let faction = self.faction();
        let kind = KindId::new(self.index(self.kinds) as u8);
        let count = self.index(most + 1);
        let army = if self.allows_invalid && self.one_in(2) {
            Army::in_block(faction, kind, count, self.block())
        } else {
            Army::scattered(faction, kind, count, self.rect())
        };
        army.with_order(self.order())
    }

    pub(super) fn obstacle(&mut self) -> Obstacle {
        let shape = if self.one_in(4) {
            Shape::Rect(self.rect())
        } else {
            Shape::Line {
                from: self.point(),
                to: self.point(),
                width: self.length(limits::OBSTACLE_WIDTH, 40),
            }
        };
        let obstacle = match self.dice.below(4) {
            0 => return Obstacle::slow(shape, 1 + self.dice.below(100) as u8),
            1 => Obstacle::gate(shape).with_open(self.one_in(2)).with_keeper(self.faction()),
            _ => Obstacle::wall(shape),
        };
        if self.settings.rules_version() == 1 || self.one_in(2) {
            return obstacle;
        }
        let piece = obstacle.with_keeper(self.faction()).with_hp(self.small(1, 40));
        if self.one_in(4) { piece.continuing() } else { piece }
    }

    fn period(&mut self) -> Period {
        Period::ratio(self.number(1..=1_000_000, 20), 1 + self.dice.below(4))
    }

    pub(super) fn forest(&mut self, trees: u32) -> ForestSettings {
        let species = [0; 2]
            .map(|_| Species::new(self.length(limits::TREE_SCALE, 2)).with_hp(self.small(1, 20)));
        ForestSettings::new(self.rect())
            .with_initial(self.dice.below(trees + 1))
            .with_growth(self.dice.below(4), self.period())
            .with_checks(self.dice.below(20), self.period())
            .with_radius(self.length(limits::TREE_RADIUS, 16))
            .with_walking_percent(self.dice.below(101) as u8)
            .with_species(&species)
    }

    pub(super) fn victory(&mut self) -> Victory {
        let goals = [
            Goal::Kill(ArmyId::new(0)),
            Goal::Hold(self.rect(), self.number(1..=u32::MAX, 200)),
            Goal::TimeLimit(self.number(1..=u32::MAX, 900).into()),
        ];
        let victory = Victory::new(self.pick(&goals));
        if self.one_in(2) { victory.with_winner(self.faction()) } else { victory }
    }

    pub(super) fn unit(&mut self, units: Units<'_>) -> UnitId {
        let index = self.dice.below(units.len() as u32 + 1) as usize;
        units.iter().nth(index).map_or_else(
            || UnitId::from_bits(self.dice.roll() >> self.dice.below(64)),
            |unit| unit.id,
        )
    }

    fn march(&mut self) -> March {
        let march = March::to(self.point())
            .with_formation(self.pick(Formation::ALL))
            .with_columns(self.number(0..=u32::MAX, 5))
            .with_spacing(self.length(limits::SPACING, 30));
        let march = if self.one_in(2) { march.with_facing(self.angle()) } else { march.fighting() };
        let march = if self.one_in(2) { march.with_keep_ranks(!self.one_in(4)) } else { march };
        if self.one_in(3) { march.queued() } else { march }
    }

    pub(super) fn action(&mut self, units: Units<'_>) -> Action {
        let army = ArmyId::new(self.index(4) as u16);
        let obstacle = ObstacleId::new(self.index(5) as u16);
        let those = match self.dice.below(4) {
            0 => self.unit(units).into(),
            1 => army.into(),
            2 => self.faction().into(),
            _ => Selection::Within(self.faction(), self.rect()),
        };
        let ticks = self.one_in(2).then(|| self.small(0, 40));
        match self.dice.below(38) {
            0 => Action::LineUp(those, self.block()),
            1 => Action::Remove(those),
            2 => Action::Steer(those, self.one_in(2).then(|| self.angle())),
            3 => Action::Fire(those, self.angle()),
            4 => Action::Attack(those, self.unit(units)),
            5 => Action::Plant(Sapling::at(self.point()).with_species(self.index(2) as u8)),
            6 => Action::Fell(self.point()),
            7 => Action::Revive(self.point()),
            8 => Action::PauseGrowth(self.one_in(2)),
            9 => Action::SetGrowPeriod(self.period()),
            10 => Action::Build(obstacle, self.obstacle()),
            11 => Action::Demolish(obstacle),
            12 => Action::SetOpen(obstacle, self.one_in(2)),
            13 => Action::Damage(those, self.small(0, 9)),
            14 => Action::Heal(those, self.small(0, 9)),
            15 => Action::Teleport(those, self.point()),
            16 => Action::SetKind(those, KindId::new(self.index(self.kinds) as u8)),
            17 => Action::SetFaction(those, self.faction()),
            18 => Action::Signal([self.dice.roll() as u32; 4]),
            19..22 => Action::March(those, self.march()),
            22..24 => Action::Order(those, self.order()),
            24..26 => Action::Spawn(self.army(12).joining(army)),
            26..28 => Action::Modify(those, self.modifier(), ticks),
            28..30 => {
                let kind = KindId::new(self.index(self.kinds) as u8);
                Action::Upgrade(self.faction(), kind, self.modifier(), ticks)
            }
            30..33 => Action::OrderRanks(those, self.order(), !self.one_in(4)),
            33 => Action::Breach(those, obstacle),
            _ => Action::Spawn(self.army(12)),
        }
    }

    /// Now and then this appoints or dismisses a commander, or orders a group, whose first roster may be lost.
    pub(super) fn play(&mut self, units: Units<'_>) -> Vec<Command> {
        if self.one_in(20) {
            return vec![Action::SetCommander(self.faction(), !self.one_in(5)).into()];
        } else if !self.one_in(20) {
            return Vec::new();
        }
        let mut ids: Vec<_> = (0..self.dice.below(40)).map(|_| self.unit(units)).collect();
        let issuer = Issuer::Player(self.faction());
        let lost = usize::from(self.slips());
        let actions = Group::new(&mut ids).actions(|group| Action::March(group, self.march()));
        actions.skip(lost).map(|action| Command::new(action).with_issuer(issuer)).collect()
    }

    /// Some commands are late, some are forbidden, and some have a damaged byte.
    pub(super) fn command(&mut self, units: Units<'_>, now: u64) -> Command {
        let mut command = Command::new(self.action(units)).with_sequence(self.dice.below(3));
        if self.one_in(5) {
            command = command.with_issuer(Issuer::Player(self.faction()));
        }
        if self.slips() {
            let mut bytes = command.to_bytes();
            bytes[16 + self.dice.below(40) as usize] = self.pick(&[0, 1, 0x7F, 0x80, 0xFF]);
            command = Command::from_bytes(&bytes).unwrap_or(command);
        }
        if self.one_in(4) {
            command.with_tick((now + u64::from(self.dice.below(30))).saturating_sub(2))
        } else {
            command
        }
    }
}

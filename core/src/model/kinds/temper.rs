//! A kind's morale, stamina, mana and skills. All are off unless they are set.

use bytemuck::{Pod, Zeroable};

use super::skill::{Skill, StoredSkill};
use super::{Kind, Targeting};
use crate::base::codec::{Codec, Reader, Writer, codec_as};
use crate::model::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Temper {
    pub morale: u16,
    pub rally_ticks: u16,
    pub stamina: Reserve,
    pub mana: Reserve,
    pub charge_attack: u32,
    pub skills: [StoredSkill; limits::SKILLS],
}

/// Points that are spent, and come back one at a time. A unit keeps only its *debt*: the ticks until it has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Reserve {
    pub points: u16,
    period_ticks: u16,
}

codec_as!(Reserve as [u16; 2], |reserve| [reserve.points, reserve.period_ticks], |[
    points,
    period_ticks,
]| Some(
    Reserve { points, period_ticks }
));

impl Reserve {
    const NONE: Self = Self { points: 0, period_ticks: 0 };

    pub(crate) fn left(self, debt: u32) -> u16 {
        u32::from(self.points).saturating_sub(debt.div_ceil(self.period_ticks.max(1).into())) as u16
    }

    /// Says whether there were enough. If not, nothing is spent.
    pub(crate) fn spend(self, debt: &mut u32, points: u16) -> bool {
        let has_enough = self.left(*debt) >= points;
        *debt = debt.saturating_add(
            u32::from(has_enough) * u32::from(points) * u32::from(self.period_ticks),
        );
        has_enough
    }
}

impl Temper {
    pub(super) const NONE: Self = Self {
        morale: 0,
        rally_ticks: 0,
        stamina: Reserve::NONE,
        mana: Reserve::NONE,
        charge_attack: 0,
        skills: [StoredSkill::NONE; limits::SKILLS],
    };

    #[inline]
    pub(crate) fn skill(&self, index: usize) -> Option<Skill> {
        self.skills.get(index).filter(|stored| stored.exists()).map(|&stored| Skill(stored))
    }

    pub(super) fn first_invalid(&self) -> Option<&'static str> {
        let checks = [
            ("time to rally", self.morale == 0 || self.rally_ticks > 0),
            (
                "stamina",
                (self.stamina.points == 0 || self.stamina.period_ticks > 0)
                    && self.charge_attack <= u32::from(u16::MAX),
            ),
            ("mana", self.mana.points == 0 || self.mana.period_ticks > 0),
            ("list of skills", self.skills.iter().all(|skill| skill.is_valid(self.mana.points))),
        ];
        checks.into_iter().find(|(_, is_valid)| !is_valid).map(|(name, _)| name)
    }
}

impl Kind {
    /// Lets it break. It routs once it has lost `points`, of which 100 is usual, and in safety it wins them all back
    /// in `rally_ticks`. With no points, it is fearless.
    #[must_use]
    pub const fn with_morale(mut self, points: u16, rally_ticks: u16) -> Self {
        self.0.temper.morale = points;
        self.0.temper.rally_ticks = rally_ticks;
        self
    }

    /// The morale of a fresh unit, or 0 if it is fearless.
    pub const fn morale(&self) -> u16 {
        self.0.temper.morale
    }

    /// Adds `attack` to the blow that ends a charge, at the cost of one point of `stamina`. A point comes back in each period.
    #[must_use]
    pub const fn with_charge(mut self, attack: u16, stamina: u16, period_ticks: u16) -> Self {
        self.0.temper.charge_attack = attack as u32;
        self.0.temper.stamina = Reserve { points: stamina, period_ticks };
        self
    }

    /// The stamina of a fresh unit.
    pub const fn stamina(&self) -> u16 {
        self.0.temper.stamina.points
    }

    /// Gives it mana for its skills. A point comes back in each period.
    #[must_use]
    pub const fn with_mana(mut self, points: u16, period_ticks: u16) -> Self {
        self.0.temper.mana = Reserve { points, period_ticks };
        self
    }

    /// The mana of a fresh unit.
    pub const fn mana(&self) -> u16 {
        self.0.temper.mana.points
    }

    /// The ticks in which it wins all its morale back.
    pub const fn rally_ticks(&self) -> u16 {
        self.0.temper.rally_ticks
    }

    /// What the blow that ends a charge gains.
    pub const fn charge_attack(&self) -> u16 {
        self.0.temper.charge_attack as u16
    }

    /// The ticks in which a point of stamina comes back.
    pub const fn stamina_period_ticks(&self) -> u16 {
        self.0.temper.stamina.period_ticks
    }

    /// The ticks in which a point of mana comes back.
    pub const fn mana_period_ticks(&self) -> u16 {
        self.0.temper.mana.period_ticks
    }

    /// Sets its skills, of which there may be [`limits::SKILLS`]. None may cost more than its mana.
    #[must_use]
    pub const fn with_skills(mut self, skills: &[Skill]) -> Self {
        let mut index = 0;
        while index < limits::SKILLS {
            self.0.temper.skills[index] = match skills.len() {
                len if len > limits::SKILLS => StoredSkill::INVALID,
                len if len > index => skills[index].0,
                _ => StoredSkill::NONE,
            };
            index += 1;
        }
        self
    }

    /// Its skills, in order.
    pub fn skills(&self) -> impl Iterator<Item = Skill> + use<> {
        let temper = self.0.temper;
        (0..limits::SKILLS).map_while(move |index| temper.skill(index))
    }

    /// Whether it has morale, stamina, mana or skills, or spreads its shots; and so needs
    /// [`Capacity::with_conditions`](crate::Capacity::with_conditions).
    pub fn needs_conditions(&self) -> bool {
        self.0.temper != Temper::NONE || self.targeting() == Targeting::Spread
    }
}

impl Codec for Temper {
    fn encode(self, out: &mut Writer<'_>) {
        out.put([self.morale, self.rally_ticks])
            .put(self.stamina)
            .put(self.mana)
            .put(self.charge_attack);
        self.skills.into_iter().for_each(|skill| skill.encode(out));
    }

    fn decode(from: &mut Reader<'_>) -> Option<Self> {
        let [morale, rally_ticks]: [u16; 2] = from.take()?;
        let mut temper = Self {
            morale,
            rally_ticks,
            stamina: from.take()?,
            mana: from.take()?,
            charge_attack: from.take()?,
            ..Self::NONE
        };
        for skill in &mut temper.skills {
            *skill = from.take()?;
        }
        Some(temper)
    }
}

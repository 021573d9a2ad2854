//! Walls, gates and slow ground, as plain data.

use super::ids::FactionId;
use super::limits;
use super::optional::Optional;
use super::refusal::Refusal;
use super::settings::Settings;
use crate::base::codec::{Codec, codec_of_variants, record};
use crate::base::math::{Amount, Fixed, Outline, Point, Rect};

/// The ground that an [`Obstacle`] covers. Its points lie on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// The ground within half of `width` of a segment. Its ends are round, and with no length it
    /// is a disc.
    Line {
        /// One end.
        from: Point,
        /// The other end.
        to: Point,
        /// Its width, within [`limits::OBSTACLE_WIDTH`].
        width: Fixed,
    },
    /// An upright rectangle.
    Rect(Rect),
}

codec_of_variants!(Shape {
    1 => Line { from, to, width },
    2 => Rect(area),
});

record! {
    /// A wall, a gate, or ground that slows.
    ///
    /// ```
    /// use leveret_core::{Obstacle, Point, Rect, Shape, length};
    ///
    /// let wall = Obstacle::wall(Shape::Line { from: Point::whole(500, 0), to: Point::whole(700, 400), width: length(30) });
    /// let marsh = Obstacle::slow(Shape::Rect(Rect::whole(0, 0, 200, 200)), 40);
    /// assert!(wall.blocks() && !marsh.blocks());
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Obstacle {
        pace_percent: u8,
        is_gate: bool => named("gate"),
        is_open: bool => named("open"),
        keeper: Option<FactionId>,
        shape: Shape,
        strength: Optional<Strength> => flat(),
    }
}

record! {
    /// How much an obstacle can take. It is all zeros if that cannot be broken.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Zeroable)]
    struct Strength {
        hp: u16 => bits(16),
        continues_last: bool => bits(16).named("continues the last"),
        lost: Amount => named("hp lost"),
    }
}

impl Strength {
    const NONE: Self = Self { hp: 0, continues_last: false, lost: Amount::ZERO };
}

impl Obstacle {
    /// The words of its record before its strength.
    pub(crate) const FIRST_WORDS: usize = 10;

    /// It stops units, blows, shots and sight, and no tree grows in it.
    pub const fn wall(shape: Shape) -> Self {
        Self {
            pace_percent: 0,
            is_gate: false,
            is_open: false,
            keeper: None,
            shape,
            strength: Optional::new(&Strength::NONE),
        }
    }

    /// A wall that [`Action::SetOpen`](crate::Action::SetOpen) opens and closes. It starts closed.
    pub const fn gate(shape: Shape) -> Self {
        Self { is_gate: true, ..Self::wall(shape) }
    }

    /// Ground on which a unit keeps this share of its speed, which is held from 1 to 100.
    pub const fn slow(shape: Shape, percent: u8) -> Self {
        Self {
            pace_percent: if percent > 100 { 100 } else { percent + (percent == 0) as u8 },
            ..Self::wall(shape)
        }
    }

    /// Sets whether a gate is open. Anything else stays as it is.
    #[must_use]
    pub const fn with_open(mut self, open: bool) -> Self {
        self.is_open = open && self.is_gate;
        self
    }

    /// Lets the player of this faction open and close a gate, and its enemies break one that [has health](Self::with_hp).
    #[must_use]
    pub const fn with_keeper(mut self, faction: FactionId) -> Self {
        self.keeper = Some(faction);
        self
    }

    /// Lets its keeper's enemies break a wall or a gate, which then falls whole. It needs version 2 of the rules, and the feature `combat`.
    #[must_use]
    pub const fn with_hp(mut self, hp: u16) -> Self {
        if let Some(strength) = self.strength.get_mut() {
            strength.hp = hp;
            strength.lost = Amount::ZERO;
        }
        self
    }

    /// Makes one that has health a further piece of the obstacle before it. Each piece is broken on its own, and
    /// a command that takes down or replaces any of them takes down all.
    #[must_use]
    pub const fn continuing(mut self) -> Self {
        if let Some(strength) = self.strength.get_mut() {
            strength.continues_last = true;
        }
        self
    }

    pub(crate) fn with_health(mut self, health: Amount) -> Self {
        let full = Amount::whole(self.hp().into());
        if let Some(strength) = self.strength.get_mut() {
            strength.lost = full - health.clamp(Amount::ZERO, full);
        }
        self
    }

    #[inline]
    const fn strength(&self) -> &Strength {
        if let Some(strength) = self.strength.get() { strength } else { &Strength::NONE }
    }

    /// Its full health, or 0 if it cannot be broken.
    pub const fn hp(&self) -> u16 {
        self.strength().hp
    }

    /// The health that it has left.
    pub const fn health(&self) -> Amount {
        Amount(Amount::whole(self.hp() as i32).0 - self.strength().lost.0)
    }

    /// Whether it has been broken. Its rubble stops nothing.
    pub const fn has_fallen(&self) -> bool {
        self.hp() > 0 && self.health().0 <= 0
    }

    pub(crate) const fn continues_last(&self) -> bool {
        self.strength().continues_last
    }

    /// Reads just that much of one that can be broken, from its valid record. A search for a breach reads many.
    #[inline]
    pub(crate) fn keeper_and_health(words: &[u32]) -> Option<(FactionId, Amount)> {
        let strength = Strength::from_words(words.get(Self::FIRST_WORDS..Self::WORDS)?)?;
        let keeper =
            Option::<FactionId>::from_words(&words[3..4]).filter(|_| strength.hp > 0)??;
        Some((keeper, Amount::whole(strength.hp.into()) - strength.lost))
    }

    /// The ground that it covers.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether it is a wall, or a closed gate, that has not fallen.
    pub const fn blocks(&self) -> bool {
        self.pace_percent == 0 && !self.is_open && !self.has_fallen()
    }

    /// Whether it is a gate.
    pub const fn is_gate(&self) -> bool {
        self.is_gate
    }

    /// The faction whose player may open and close it, and whose enemies may break it.
    pub const fn keeper(&self) -> Option<FactionId> {
        self.keeper
    }

    /// The share of its speed that a unit keeps on it, if it is slow ground.
    pub const fn pace_percent(&self) -> Option<u8> {
        if self.pace_percent > 0 { Some(self.pace_percent) } else { None }
    }

    pub(crate) fn outline(&self) -> Outline {
        match self.shape {
            Shape::Line { from, to, width } => Outline::line(from.raw(), to.raw(), width.to_bits()),
            Shape::Rect(area) => Outline::rect(area),
        }
    }

    pub(crate) fn validate(&self, settings: &Settings) -> Result<(), Refusal> {
        let (ends, is_valid) = match self.shape {
            Shape::Line { from, to, width } => {
                ([from, to], limits::OBSTACLE_WIDTH.contains(&width))
            }
            Shape::Rect(area) => ([area.min, area.max], area.contains(area.min)),
        };
        let is_one_thing = self.pace_percent <= if self.is_gate { 0 } else { 100 }
            && (self.is_gate || !self.is_open);
        Refusal::OutOfRange.unless(is_valid && is_one_thing)?;
        Refusal::LeftOut.unless(!self.strength.is_lost)?;
        if *self.strength() != Strength::NONE {
            Refusal::NeedsLaterRules.unless(settings.rules_version() >= 2)?;
            let can_be_broken = self.hp() > 0 && self.keeper.is_some() && self.pace_percent == 0;
            let lost = Amount::ZERO..=Amount::whole(self.hp().into());
            Refusal::OutOfRange.unless(can_be_broken && lost.contains(&self.strength().lost))?;
        }
        Refusal::NoSuchFaction
            .unless(self.keeper.is_none_or(|keeper| settings.factions().contains(keeper)))?;
        Refusal::OffMap.unless(ends.into_iter().all(|end| settings.map().contains(end)))
    }
}

//! A kind's stats, as the lines of a unit's card.

use core::fmt::{self, Display};

use crate::base::math::{Amount, Angle, Fixed};
use crate::base::random::Chance;
use crate::model::ids::TagId;
use crate::model::kinds::{Kind, ShotPath, Targets};
use crate::model::limits::HAS_COMBAT;
use crate::view::render::Theme;

/// Shows `line` a line for each stat that a kind has. Times are in seconds, of which each has `ticks_per_second`.
pub(super) fn describe(
    kind: &Kind,
    theme: &dyn Theme,
    ticks_per_second: u16,
    line: &mut dyn FnMut(fmt::Arguments<'_>),
) {
    line(format_args!("attack {}, defence {}", kind.exact_attack(), kind.exact_defence()));
    if !HAS_COMBAT || !kind.needs_combat() {
        return;
    }
    let name = |tag: TagId| TagName(theme.tag_name(tag), tag);
    describe_weapon(kind, &name, ticks_per_second, line);
    if let Some(sidearm) = kind.sidearm() {
        line(format_args!("sidearm: attack {}", sidearm.exact_attack()));
    }
    for (tag, armour) in kind.armours() {
        line(format_args!("armour {armour} against {}", name(tag)));
    }
    for (tag, share) in kind.resistances() {
        line(format_args!("resists {}% of {}", Amount::whole(100).times(share), name(tag)));
    }
    if kind.block_chance() > Chance::NEVER {
        let percent =
            (u64::from(kind.block_chance().0) * 200 / u64::from(Chance::ALWAYS.0)).div_ceil(2);
        line(format_args!("blocks {percent}% from the front"));
    }
    if kind.regeneration() > Amount::ZERO {
        line(format_args!("regains {} a second", kind.regeneration()));
    }
    for aura in kind.auras() {
        let side = if aura.affects_enemies() { "enemies" } else { "friends" };
        line(format_args!("aura on {side} within {}", shown(aura.range())));
    }
    let per_second = i32::from(ticks_per_second);
    if kind.turn_per_tick() != Angle::ZERO {
        let degrees = i64::from(kind.turn_per_tick().to_bits()) * i64::from(360 * per_second);
        line(format_args!("turns {} degrees a second", (degrees + (1 << 31)) >> 32));
    }
    if kind.knockback() > 0 {
        line(format_args!("knockback {}", shown(kind.knockback())));
    }
    if kind.is_flying() {
        line(format_args!("flies"));
    }
    if kind.tags().next().is_some() {
        let tags = fmt::from_fn(|f| kind.tags().try_for_each(|tag| write!(f, " {}", name(tag))));
        line(format_args!("tags:{tags}"));
    }
}

fn describe_weapon<'a>(
    kind: &Kind,
    name: &dyn Fn(TagId) -> TagName<'a>,
    ticks_per_second: u16,
    line: &mut dyn FnMut(fmt::Arguments<'_>),
) {
    let path = match kind.shot().map(|shot| shot.path()) {
        Some(ShotPath::Arc) => ", arcs",
        Some(ShotPath::Homing) => ", homes",
        _ => "",
    };
    let targets = match kind.targets() {
        Targets::Ground => "ground",
        Targets::Air => "air",
        Targets::GroundAndAir => "ground and air",
    };
    line(format_args!("{} at {targets}{path}", name(kind.damage_type())));
    if kind.hits() > 1 {
        line(format_args!("{} hits an attack", kind.hits()));
    }
    if kind.windup_ticks() > 0 {
        let hundredths = i32::from(kind.windup_ticks()) * 100 / i32::from(ticks_per_second.max(1));
        line(format_args!("wind-up {} s", Amount::ratio(hundredths, 100)));
    }
    if kind.min_reach() > 0 {
        line(format_args!("reach {} to {}", shown(kind.min_reach()), shown(kind.reach())));
    }
    for (tag, bonus) in kind.bonuses() {
        line(format_args!("+{bonus} against {}", name(tag)));
    }
    for (tag, factor) in kind.multipliers() {
        line(format_args!("x{factor} against {}", name(tag)));
    }
}

/// A length to the nearest thousandth. Printing a `Fixed` itself would add a kilobyte to the page's module.
fn shown(length: Fixed) -> Amount {
    let thousandths =
        (i64::from(length.to_bits()) * 1000 + (1 << (Fixed::FRAC_NBITS - 1))) >> Fixed::FRAC_NBITS;
    Amount::from_steps((thousandths as i32).saturating_mul(Amount::ONE.to_steps() / 1000))
}

/// A tag, by its name if the theme gives it one.
struct TagName<'a>(&'a str, TagId);

impl Display for TagName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self("", TagId::MELEE) => f.write_str("melee"),
            Self("", TagId::SHOT) => f.write_str("shot"),
            Self("", TagId::WALL) => f.write_str("wall"),
            Self("", tag) => write!(f, "tag {}", tag.index()),
            Self(name, _) => write!(f, "{name:.14}"),
        }
    }
}

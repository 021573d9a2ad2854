//! What stands in for the keys that a kind leaves out of a mechanic that it uses. Times are in seconds.

use leveret_core::{Angle, Chance, Fixed, Kind, Missile};

use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;

pub(super) const RALLY_TIME: Decimal = Decimal::whole(10);
pub(super) const MANA_PERIOD: Decimal = Decimal::whole(1);
const CHARGE_STAMINA: u16 = 1;
const CHARGE_PERIOD: Decimal = Decimal::whole(5);
const BLOCK_ARC: Angle = Angle::degrees(120);
const SHOT_SPEED: Decimal = Decimal::whole(600);
const SHOT_REACH: Fixed = Fixed::lit("300");

pub(super) fn with_charge(kind: Kind, tick_rate: TickRate) -> Result<Kind, Fault> {
    Ok(kind.with_charge(0, CHARGE_STAMINA, tick_rate.period(None, CHARGE_PERIOD)?))
}

pub(super) fn with_block(kind: Kind) -> Kind {
    kind.with_block(BLOCK_ARC, Chance::ALWAYS)
}

pub(super) fn with_shot(kind: Kind, tick_rate: TickRate) -> Kind {
    let shot = Missile::new(SHOT_SPEED.length_over(tick_rate.per_second()));
    kind.with_shot(shot).with_reach(SHOT_REACH).with_brain("ranged")
}

/// The hare with the defaults of every mechanic, from which the schema reads them.
pub(super) fn of_every_mechanic(tick_rate: TickRate) -> Result<Kind, Fault> {
    Ok(with_block(with_shot(with_charge(Kind::HARE, tick_rate)?, tick_rate))
        .with_morale(0, tick_rate.period(None, RALLY_TIME)?)
        .with_mana(0, tick_rate.period(None, MANA_PERIOD)?))
}

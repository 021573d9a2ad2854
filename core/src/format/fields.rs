//! What each part of each row is called.

use super::difference::Value;
use super::tables::{Row, Table, wide};
use crate::base::math::Fixed;
use crate::model::commands::Order;
use crate::state::units::Doing;
use Form::{Bits, CoarseLength, Length, Run};

#[derive(Clone, Copy)]
pub(super) enum Form {
    /// A whole number of this many bits.
    Bits(u8),
    /// This many words, shown by the first that differs.
    Run(u8),
    Length,
    /// A length to 1/256, in 24 bits.
    CoarseLength,
    Order,
    Doing,
}

const WORD: Form = Bits(32);

impl Form {
    pub(super) fn bits(self) -> usize {
        match self {
            Bits(bits) => bits.into(),
            Run(words) => 32 * usize::from(words),
            Length => 32,
            CoarseLength => 24,
            Self::Order | Self::Doing => 8,
        }
    }

    /// The value that starts at bit `start`. Where it has many words, `word` is the one to show.
    pub(super) fn value(self, row: &Row, start: usize, word: usize) -> Value {
        let narrow = (row[start / 32] >> (start % 32)) & (u32::MAX >> (32 - self.bits().min(32)));
        match self {
            Bits(64) => Value::Number(wide(row, start / 32)),
            Bits(_) => Value::Number(narrow.into()),
            Run(_) => Value::Number(row[word].into()),
            Length => Value::Length(Fixed::from_bits(narrow as i32)),
            CoarseLength => Value::Length(Fixed::from_bits(narrow as i32 * 16)),
            Self::Order if narrow >= 0x80 => Value::Word("charge at one faction"),
            Self::Order => Value::Word(Order::from_code(narrow as u8).name()),
            Self::Doing => Value::Word(Doing::from_code(narrow as u8 & 7).name()),
        }
    }
}

impl Table {
    /// What one row is.
    pub(super) const fn noun(self) -> &'static str {
        match self {
            Self::Capacity => "capacity",
            Self::Settings => "settings",
            Self::Kinds => "kind",
            Self::Armies => "army",
            Self::Progress => "battle",
            Self::Units | Self::Memories | Self::Tactics => "unit",
            Self::Obstacles => "obstacle",
            Self::Formations => "formation",
            Self::Paths => "path-finding",
            Self::Fields => "flow field",
            Self::Distances | Self::CellCodes => "run of path cells",
            Self::RulesMemory => "rules' word",
            Self::Shots => "shot",
            Self::Forest => "forest",
            Self::Trees => "tree",
            Self::Commands => "waiting command",
            Self::Corpses => "corpse",
            Self::Victories => "victory",
        }
    }

    /// From the lowest bit of the first word on.
    #[rustfmt::skip]
    pub(super) const fn fields(self) -> &'static [(&'static str, Form)] {
        match self {
            Self::Capacity | Self::Corpses | Self::Paths | Self::Distances | Self::CellCodes => &[],
            Self::Obstacles => &[("pace_percent", WORD), ("gate", WORD), ("open", WORD), ("keeper", WORD), ("shape", Run(6))],
            Self::Tactics => &[
                ("course", Bits(16)), ("stunned_ticks", Bits(16)), ("waypoint", WORD), ("pace", Length), ("formation", WORD),
                ("fear", WORD), ("routing", WORD), ("poison", Run(3)), ("stamina", WORD), ("mana", WORD), ("cooldowns", Run(4)), ("claimed", WORD), ("poisoner", Bits(64)),
            ],
            Self::Formations => &[("legs", WORD), ("phase", WORD), ("heading", Run(3)), ("remaining", Length), ("pace", Length), ("members", WORD), ("march", Run(56))],
            Self::Fields => &[("radius", Length), ("goal", Run(3)), ("state", Run(4))],
            Self::Settings => &[
                ("width", Length), ("height", Length), ("seed", Bits(64)), ("ticks_per_second", WORD),
                ("think_period_ticks", WORD), ("factions", WORD), ("allies", Run(3)), ("friendly_fire", WORD),
                ("annihilation", WORD), ("fog", WORD),
            ],
            Self::Kinds => &[
                ("hp", WORD), ("attack", WORD), ("defence", WORD), ("attack_period_ticks", WORD), ("radius", Length),
                ("speed_per_tick", Length), ("reach", Length), ("sight", Length), ("mass", Length), ("accuracy", WORD),
                ("targeting", WORD), ("immovable", WORD), ("brain", Run(9)), ("shot.speed_per_tick", Length),
                ("shot.radius", Length), ("shot.spread", WORD), ("shot.blast", Length),
                ("morale", Bits(16)), ("rally_ticks", Bits(16)), ("stamina", Bits(16)), ("stamina_period_ticks", Bits(16)),
                ("mana", Bits(16)), ("mana_period_ticks", Bits(16)), ("charge_attack", WORD), ("skills", Run(16)),
            ],
            Self::Armies => &[("faction", WORD)],
            Self::Progress => &[
                ("tick", Bits(64)), ("contested", WORD), ("verdict", WORD), ("shots fired", Bits(64)),
                ("shots refused", Bits(64)), ("dead", Run(16)),
            ],
            Self::Units => &[
                ("generation", WORD), ("faction", Bits(8)), ("kind", Bits(8)), ("order", Form::Order), ("flags", Bits(8)),
                ("intent", Bits(8)), ("doing", Form::Doing), ("facing", Bits(16)), ("cooldown", Bits(16)), ("army", Bits(16)),
                ("hp", Bits(16)), ("damage", Bits(16)), ("target", WORD), ("x", Length), ("y", Length), ("step.x", Length),
                ("step.y", Length), ("place.x", Length), ("place.y", Length),
            ],
            Self::Victories => &[("progress", Run(8)), ("winner", WORD), ("goal", Run(7))],
            Self::Memories => &[("memory", Run(64))],
            Self::RulesMemory => &[("value", WORD)],
            Self::Shots => &[
                ("serial", Bits(64)), ("x", Length), ("y", Length), ("step.x", Length), ("step.y", Length), ("range", Length),
                ("shooter", Run(2)), ("faction", WORD), ("kind", WORD), ("harmful", WORD),
            ],
            Self::Forest => &[("paused", WORD), ("grow_credit", Bits(64)), ("check_credit", Bits(64)), ("queues", Run(3)), ("settings", Run(40))],
            Self::Trees => &[
                ("size", Bits(8)), ("x", CoarseLength), ("facing", Bits(8)), ("y", CoarseLength), ("stage", Bits(3)),
                ("species", Bits(3)), ("look", Bits(26)), ("hp", WORD), ("next", WORD), ("date", WORD),
            ],
            Self::Commands => &[("tick", Bits(64)), ("issuer", WORD), ("sequence", WORD), ("action", WORD), ("argument", Run(15))],
        }
    }
}

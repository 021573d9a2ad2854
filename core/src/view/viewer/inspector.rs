//! The card of the unit that was clicked, and of the selection.

use super::card::{ACCENT, FAINT, TEXT, WARNING, card};
use super::layout::Layout;
use super::state::ViewerState;
use super::stats;
use crate::base::math::Amount;
use crate::model::limits::HAS_COMBAT;
use crate::state::units::Unit;
use crate::view::render::{Battlefield, Colour, Pen, SUBPIXELS, TextLine, text_line};

/// A unit's card has at most this many lines.
const CARD_LINES: usize = if HAS_COMBAT { 24 } else { 10 };

/// An amount, rounded up to a tenth.
fn tenths(amount: Amount) -> Amount {
    let tenth = Amount::ONE.0 as u32 / 10;
    Amount((amount.0.max(0) as u32).next_multiple_of(tenth) as i32)
}

/// `details` take the place of the count of the selected.
pub(super) fn draw(
    pen: &mut Pen<'_>,
    state: &ViewerState,
    field: &Battlefield<'_>,
    layout: &Layout,
    details: &str,
) {
    let Battlefield { scene, theme, camera, selected, .. } = *field;
    let mut lines = heapless::Vec::<(Colour, TextLine), CARD_LINES>::new();
    let clicked = state.inspected.and_then(|id| scene.unit(id));
    let in_middle = || {
        state.unit_at(camera.centre(), scene).filter(|_| layout.is_compact && camera.zoom() >= 1)
    };
    if let Some((unit, kind)) =
        clicked.or_else(in_middle).and_then(|unit| Some((unit, scene.stats(unit.id)?)))
    {
        let centre = camera.subpixel(field.now(unit.previous_position, unit.position));
        let radius = camera.span(unit.radius) * 11 / 8 + 3 * SUBPIXELS;
        pen.ring(centre, radius, radius + 2 * SUBPIXELS, TEXT);
        let Unit { id, faction, health, wants, doing, .. } = unit;
        lines.extend([
            (
                theme.faction_colour(faction).mixed(TEXT, 90),
                text_line(format_args!(
                    "{:.12} {:.12} #{}",
                    theme.faction_name(faction),
                    theme.kind_name(unit.kind, &kind),
                    id.slot()
                )),
            ),
            (
                TEXT,
                text_line(format_args!("health\t{}/{}", tenths(health), tenths(kind.exact_hp()))),
            ),
            (TEXT, text_line(format_args!("doing\t{}", doing.name()))),
            (TEXT, text_line(format_args!("wants\t{}", wants.name()))),
        ]);
        let reserves = [
            ("shield", unit.shield.rounded_up(), kind.shield_hp().rounded_up()),
            ("morale", unit.morale, kind.morale()),
            ("stamina", unit.stamina, kind.stamina()),
            ("mana", unit.mana, kind.mana()),
        ];
        let reserves = reserves.into_iter().filter(|&(.., most)| most > 0);
        // The stats leave room for the reserves and the count of the selected, on any screen.
        let fitting = (layout.timeline().y() / layout.scaled(10) - 4).max(0) as usize;
        let room = fitting
            .min(CARD_LINES)
            .saturating_sub(reserves.clone().count() + 1)
            .max(lines.len() + 1);
        stats::describe(&kind, theme, scene.settings().ticks_per_second(), &mut |line| {
            lines.extend((lines.len() < room).then(|| (FAINT, text_line(line))));
        });
        lines
            .extend(reserves.map(|(name, left, most)| {
                (TEXT, text_line(format_args!("{name}\t{left}/{most}")))
            }));
    }
    // No card is this wide, so farther right it is not worth a look at every selected unit.
    let is_counted = details.is_empty() && pen.clip().x() < layout.scaled(400);
    let count = if is_counted { state.selection.living(scene, selected).count() } else { 0 };
    match (count, state.selection.left_out) {
        (..=1, 0) | (0, _) => {}
        (count, 0) => lines.extend([(ACCENT, text_line(format_args!("{count} selected")))]),
        (count, more) => lines.extend([(
            WARNING,
            text_line(format_args!("{count} selected, no room for {more} more")),
        )]),
    }
    let bottom = layout.timeline().y() - layout.scaled(4);
    card(pen, layout.text(), &|_, height| (layout.scaled(4), bottom - height), &|show| {
        lines.iter().for_each(|(colour, line)| show(*colour, line));
        details.lines().take(CARD_LINES).for_each(|line| show(TEXT, line));
    });
}

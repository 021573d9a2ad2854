//! Draws each thing on the field, at the camera's level of detail.

use super::area::Area;
use super::art::{Art, BROADLEAF, CONIFER, FLYER_SHADOW, STUMP};
use super::battlefield::Battlefield;
use super::camera::{SUBPIXELS, Subpixel};
use super::colour::Colour;
use super::obstacles::STONE;
use super::pen::{Pen, Pose, Shading, text_line};
use super::theme::Sprite;
use crate::base::math::{Amount, Fixed, Vector};
use crate::model::ids::{FactionId, KindId};
use crate::model::limits;
use crate::state::forest::Tree;
use crate::state::shots::Shot;
use crate::state::units::{Corpse, Doing, Unit};
use crate::view::scene::{ARC_LIFT, Crowd};

/// Each of a tree's ten looks has its own colour of leaves.
const LEAVES: [u32; limits::TREE_LOOKS as usize] = [
    0x2F_5E2E, 0x38_6A30, 0x2A_5632, 0x42_7032, 0x31_6238, 0x4A_7430, 0x28_5030, 0x3C_6428,
    0x35_6C3C, 0x5C_7630,
];
const NEEDLES: Colour = Colour::hex(0x14_4038);
const BARK: Colour = Colour::hex(0x7C_6440);
const ASH: Colour = Colour::hex(0x30_3226);
const SHAFT: Colour = Colour::hex(0xFF_F2CC);
const SELECTED: Colour = Colour::hex(0xC8_FF9B);
const VENOM: Colour = Colour::hex(0x9C_E020);
const DAZED: Colour = Colour::hex(0xFF_E060);
const SHIELD: Colour = Colour::hex(0x90_E8FF);
/// From afar, each kind in turn has its faction's colour mixed with so many 256ths of another.
const KIND_SHADES: [(Colour, u8); 6] = [
    (Colour::WHITE, 0),
    (Colour::WHITE, 76),
    (Colour::BLACK, 84),
    (DAZED, 80),
    (Colour::BLACK, 132),
    (Colour::WHITE, 48),
];
const GROWING_TICKS: i32 = 90;

/// A style holds what is needed to draw a kind.
#[derive(Clone, Copy)]
struct KindStyle<'a> {
    sprite: Sprite<'a>,
    /// The radii are in subpixels.
    radius: i32,
    /// These are for the first weapon and the sidearm.
    shot_radii: [i32; 2],
    hp: u16,
    shield: u16,
}

pub(super) struct Figures<'a> {
    field: &'a Battlefield<'a>,
    styles: [KindStyle<'a>; limits::KINDS as usize],
    /// A bit for each kind that flies.
    flying: u32,
    colours: [Colour; limits::FACTIONS],
    is_far: bool,
}

impl<'a> Figures<'a> {
    /// A caption may reach this many pixels beyond its unit.
    pub(super) fn caption_reach(&self) -> i32 {
        7 * self.field.text.size()
    }

    pub(super) fn new(field: &'a Battlefield<'a>) -> Self {
        let mut styles = [KindStyle {
            sprite: Sprite::Art(Art::Hare),
            radius: 0,
            shot_radii: [0; 2],
            hp: 1,
            shield: 0,
        }; limits::KINDS as usize];
        let mut flying = 0;
        for (id, style) in (0..).map(KindId).zip(&mut styles) {
            let Some(kind) = field.scene.kind(id) else { break };
            let radius = field.camera.span(kind.radius());
            let shot_radii = [kind.0.shot_radius, kind.combat().sidearm.shot_radius];
            flying |= u32::from(kind.is_flying()) << id.index();
            *style = KindStyle {
                sprite: field.theme.sprite(id, &kind),
                radius,
                shot_radii: shot_radii.map(|radius| field.camera.span(Fixed::from_bits(radius))),
                hp: kind.hp().max(1),
                shield: kind.shield_hp().rounded_up(),
            };
        }
        let colours =
            core::array::from_fn(|faction| field.theme.faction_colour(FactionId(faction as u8)));
        Self {
            field,
            styles,
            flying,
            colours,
            is_far: field.camera.zoom() < const { Fixed::lit("0.5") },
        }
    }

    #[inline]
    fn style_of(&self, kind: KindId, faction: FactionId) -> (&KindStyle<'a>, Colour) {
        (
            &self.styles[kind.index() % self.styles.len()],
            self.colours[faction.index() % limits::FACTIONS],
        )
    }

    /// Says whether a body is drawn as a plain marker. That depends on its size on the screen, so a
    /// giant stays a sprite when zoomed out.
    #[inline]
    fn is_marker(&self, radius: i32) -> bool {
        radius < if self.is_far { 8 * SUBPIXELS } else { 2 * SUBPIXELS }
    }

    pub(super) fn has_flyers(&self) -> bool {
        limits::HAS_COMBAT && self.flying != 0
    }

    #[inline]
    pub(super) fn flies(&self, unit: &Unit) -> bool {
        limits::HAS_COMBAT && (self.flying >> (unit.kind.index() % 32)) & 1 != 0
    }

    /// Draws a flyer's shadow, below it and to its right as every shadow is.
    pub(super) fn shadow(&self, pen: &mut Pen<'_>, unit: &Unit) {
        let (style, colour) = self.style_of(unit.kind, unit.faction);
        let over =
            self.field.camera.subpixel(self.field.now(unit.previous_position, unit.position));
        let centre = Subpixel { x: over.x + style.radius * 3 / 4, y: over.y + style.radius };
        let radius = style.radius * 5 / 8;
        if self.is_marker(style.radius) {
            marker(pen, centre, radius, ASH);
        } else {
            pen.art(
                &FLYER_SHADOW,
                Pose { centre, radius, facing: unit.facing.facing() },
                Shading::Tinted(colour),
            );
        }
    }

    pub(super) fn unit(&self, pen: &mut Pen<'_>, unit: &Unit) {
        let (style, colour) = self.style_of(unit.kind, unit.faction);
        // Fleeing units turn pale.
        let colour =
            if unit.undergoing.is_routing { colour.mixed(Colour::WHITE, 140) } else { colour };
        let centre =
            self.field.camera.subpixel(self.field.now(unit.previous_position, unit.position));
        let radius = style.radius;
        let selected = self.field.selected.binary_search(&unit.id.to_bits()).is_ok();
        let hurt = unit.undergoing.damage > 0;
        if self.is_marker(radius) {
            let (shade, share) = KIND_SHADES[unit.kind.index() % KIND_SHADES.len()];
            let colour = colour.mixed(shade, share.into());
            let colour = if selected { colour.mixed(SELECTED, 170) } else { colour };
            // Markers are wider than their bodies, so that close ranks are one solid colour.
            return marker(
                pen,
                centre,
                radius * 5 / 4,
                if hurt { colour.mixed(Colour::WHITE, 190) } else { colour },
            );
        }
        if selected {
            pen.ring(
                centre,
                radius * 9 / 8,
                radius * 9 / 8 + (radius / 10).max(SUBPIXELS),
                SELECTED,
            );
        }
        for (is_shown, eighths, colour) in
            [(unit.undergoing.is_poisoned, 6, VENOM), (unit.doing == Doing::Unconscious, 8, DAZED)]
        {
            if is_shown {
                pen.ring(
                    centre,
                    radius * eighths / 8,
                    radius * eighths / 8 + (radius / 8).max(SUBPIXELS),
                    colour,
                );
            }
        }
        if unit.shield > Amount::ZERO {
            pen.ring(centre, radius, radius + (radius / 16).max(SUBPIXELS / 2), SHIELD);
        }
        let pose = Pose { centre, radius, facing: unit.facing.facing() };
        if matches!(style.sprite, Sprite::Image(_)) {
            pen.ring(centre, radius * 3 / 4, radius, colour);
        }
        sprite(
            pen,
            style.sprite,
            pose,
            if hurt { Shading::Flashing(colour) } else { Shading::Tinted(colour) },
        );
    }

    pub(super) fn corpse(&self, pen: &mut Pen<'_>, corpse: &Corpse) {
        let (style, colour) = self.style_of(corpse.kind, corpse.faction);
        let centre = self.field.camera.subpixel(corpse.position);
        if self.is_marker(style.radius) {
            return marker(pen, centre, style.radius * 5 / 8, ASH.mixed(colour, 44));
        }
        let pose = Pose { centre, radius: style.radius * 13 / 16, facing: corpse.facing.facing() };
        sprite(pen, style.sprite, pose, Shading::Dead(colour));
    }

    pub(super) fn tree(&self, pen: &mut Pen<'_>, tree: &Tree) {
        let centre = self.field.camera.subpixel(tree.position);
        let mut radius = self.field.camera.span(tree.radius);
        if let Some(age) =
            tree.age_ticks.map(i32::from).filter(|&age| age < GROWING_TICKS && tree.is_standing())
        {
            radius = radius * (age + 10) / (GROWING_TICKS + 10);
        }
        let leaves = Colour::hex(LEAVES[usize::from(tree.look) % LEAVES.len()]);
        let (art, colour) = match (tree.is_standing(), tree.species % 2) {
            (false, _) => (&STUMP[..], BARK),
            (true, 0) => (&BROADLEAF[..], leaves),
            (true, _) => (&CONIFER[..], leaves.mixed(NEEDLES, 130)),
        };
        if self.is_marker(radius) {
            marker(pen, centre, if tree.is_standing() { radius } else { radius / 2 }, colour);
        } else {
            pen.art(
                art,
                Pose { centre, radius, facing: tree.facing.facing() },
                Shading::Tinted(colour),
            );
        }
    }

    /// Draws a crowd, more solidly the fuller it is.
    pub(super) fn crowd(&self, pen: &mut Pen<'_>, crowd: &Crowd) {
        const ROOM_FOR_ONE: i64 = 500;
        let side = i64::from((crowd.area.max.x - crowd.area.min.x).to_bits() >> Fixed::FRAC_NBITS);
        let map = self.field.scene.settings().map();
        let fullness = (i64::from(crowd.units + crowd.trees) * ROOM_FOR_ONE * 256
            / (side * side).max(1))
        .min(256) as u32;
        let (colour, least) = if crowd.units > 0 {
            (self.style_of(KindId(0), crowd.faction).1, 120)
        } else if crowd.is_walled {
            (STONE, 256)
        } else {
            (Colour::hex(LEAVES[0]), 60)
        };
        pen.shade(
            self.field.pixels_of(crowd.area).intersection(self.field.pixels_of(map)),
            colour,
            (least + fullness).min(256),
        );
    }

    pub(super) fn shot(&self, pen: &mut Pen<'_>, shot: &Shot) {
        let (style, colour) = self.style_of(shot.badge.kind, shot.badge.faction);
        let camera = &self.field.camera;
        let radius = style.shot_radii[usize::from(shot.is_from_sidearm)];
        let mut head = camera.subpixel(self.field.now(shot.previous_position, shot.position));
        if shot.height > 0 {
            pen.disc(head, radius.max(SUBPIXELS), ASH);
            head.y -= camera.span(ARC_LIFT * i32::from(shot.height) / 255);
        }
        let from = camera.subpixel(shot.previous_position);
        let to = camera.subpixel(shot.position);
        // A shot trails a streak over most of its step, capped so that it never crosses the screen.
        let streak = Vector::new(to.x - from.x, to.y - from.y)
            .capped(camera.span(const { Fixed::lit("24") }));
        let tail = Subpixel { x: head.x - streak.x * 3 / 4, y: head.y - streak.y * 3 / 4 };
        pen.stroke(tail, head, (radius / 2).max(SUBPIXELS * 3 / 8), SHAFT.mixed(colour, 70));
        if radius >= SUBPIXELS {
            pen.disc(head, radius, SHAFT);
        }
    }

    /// Draws a health bar, with the unit's damage above it, and its activity and its order below.
    pub(super) fn caption(&self, pen: &mut Pen<'_>, unit: &Unit) {
        let (style, _) = self.style_of(unit.kind, unit.faction);
        let (x, y) =
            self.field.camera.to_screen(self.field.now(unit.previous_position, unit.position));
        let radius = style.radius / SUBPIXELS;
        let half_width = (style.radius / SUBPIXELS * 5 / 8).max(8);
        let bar = Area::new(x - half_width, y - radius - 4, 2 * half_width, 4);
        let stats = self.field.scene.stats(unit.id).filter(|_| limits::HAS_COMBAT);
        let full = stats.map_or(style.hp, |stats| stats.hp().max(1));
        let share = i32::from(unit.hp.min(full)) * 256 / i32::from(full);
        pen.shade(bar.grown(1), Colour::BLACK, 190);
        pen.fill(
            Area::new(bar.left, bar.top, (bar.width() * share / 256).max(1), 4),
            Colour::hex(0xF0_5038).mixed(Colour::hex(0x9C_F078), share as u32),
        );
        if style.shield > 0 {
            let left = i32::from(unit.shield.rounded_up().min(style.shield));
            let share = left * 256 / i32::from(style.shield);
            pen.fill(Area::new(bar.left, bar.top, bar.width() * share / 256, 2), SHIELD);
        }

        let text = self.field.text;
        let line_height = text.size() + 2;
        let mut label = |top: i32, colour: Colour, words: &str| {
            let width = text.width(words);
            let left = x - width / 2;
            pen.shade(Area::new(left - 2, top - 1, width + 3, line_height), Colour::BLACK, 120);
            pen.write(left, top, text, colour, words);
        };
        let doing =
            if unit.doing == Doing::Standing { Colour::hex(0xD8_DCD0) } else { Colour::WHITE };
        label(y + radius * 5 / 8, doing, unit.doing.name());
        label(
            y + radius * 5 / 8 + line_height,
            Colour::hex(0xF5_DC82),
            if unit.undergoing.is_routing { "flee" } else { unit.wants.name() },
        );
        if unit.undergoing.damage > 0 {
            label(
                bar.top - line_height - 2,
                Colour::hex(0xFF_9C8C),
                &text_line(format_args!("hit -{}", unit.undergoing.damage)),
            );
        }
    }
}

/// Draws a disc, or a square of whole pixels if it is tiny, since that is quick and stays bright.
#[inline]
fn marker(pen: &mut Pen<'_>, centre: Subpixel, radius: i32, colour: Colour) {
    if radius >= 2 * SUBPIXELS {
        return pen.disc(centre, radius, colour);
    }
    let side = ((2 * radius + SUBPIXELS / 2) / SUBPIXELS).max(1);
    let (x, y) = Subpixel {
        x: centre.x - (side - 1) * SUBPIXELS / 2,
        y: centre.y - (side - 1) * SUBPIXELS / 2,
    }
    .pixel();
    pen.fill(Area::new(x, y, side, side), colour);
}

fn sprite(pen: &mut Pen<'_>, sprite: Sprite<'_>, pose: Pose, shading: Shading) {
    match sprite {
        Sprite::Art(art) => art
            .layers()
            .into_iter()
            .filter(|blobs| !blobs.is_empty())
            .for_each(|blobs| pen.art(blobs, pose, shading)),
        Sprite::Image(image) => pen.image(image, pose, shading),
    }
}

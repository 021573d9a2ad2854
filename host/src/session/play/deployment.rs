//! Where the selected units go, when they are sent to a point or spread along a line.

use leveret_core::{Angle, Fixed, Formation, March, Point, Scene, Unit, length};

use super::selection::{centre, mean};

/// The rear row stands this many places behind the front one, and neighbours stand as far apart.
const GAP_PLACES: i32 = 2;
/// A step back is shorter than this many sides of the square that the regiment would fill.
const STEP_BACK_SIDES: i32 = 2;

/// Units that march as one: a regiment, or all those who are in none.
pub(super) struct Body {
    pub units: Vec<Unit>,
    pub keeps_ranks: bool,
}

impl Body {
    /// Parts a selection into bodies. If `ranks` is given, it says whether they are all to be
    /// regiments, and those who are in none then form one for each kind.
    pub(super) fn all_of(units: &[Unit], ranks: Option<bool>) -> Vec<Self> {
        let mut keys = Vec::new();
        let mut bodies = Vec::<Self>::new();
        for unit in units {
            let regiment = unit.regiment.filter(|_| ranks != Some(false));
            let kind = Some(unit.kind).filter(|_| regiment.is_none() && ranks == Some(true));
            let index = keys.iter().position(|&key| key == (regiment, kind)).unwrap_or_else(|| {
                keys.push((regiment, kind));
                bodies.push(Self {
                    units: Vec::new(),
                    keeps_ranks: regiment.is_some() || kind.is_some(),
                });
                keys.len() - 1
            });
            bodies[index].units.push(*unit);
        }
        bodies
    }

    fn count(&self) -> i32 {
        self.units.len() as i32
    }

    /// The engine's own spacing, which is a little over the widest diameter.
    fn spacing(&self) -> Fixed {
        self.units.iter().map(|unit| unit.radius).fold(Fixed::DELTA, Fixed::max) * 11 / 5
    }

    fn shoots(&self, scene: &dyn Scene) -> bool {
        scene.kind(self.units[0].kind).is_some_and(|kind| kind.shot().is_some())
    }

    /// The places in a rank of a shape that is left to choose its own width.
    fn usual_columns(&self, formation: Formation) -> i32 {
        let squared = match formation {
            Formation::Line | Formation::Wedge => 5 * self.count(),
            Formation::Column => self.count() / 9,
            _ => self.count(),
        };
        squared.isqrt()
    }
}

/// The way that some units face, on the whole.
pub(super) fn facing_of(units: &[Unit]) -> Angle {
    let sum = mean(units, |unit| Point::default().offset(unit.facing, length(100)));
    Angle::between(Point::default(), sum)
}

/// Where an order sends the selection.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    /// Its middle goes here, and it faces this way if one is given.
    Point(Point, Option<Angle>),
    /// Its front runs from its left end to its right end.
    Line(Point, Point),
}

impl Goal {
    pub(super) fn middle(self) -> Point {
        match self {
            Self::Point(place, _) => place,
            Self::Line(left, right) => {
                left.offset(Angle::between(left, right), left.distance(right) / 2)
            }
        }
    }
}

/// The ground that one body is to stand on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    pub centre: Point,
    pub facing: Angle,
    /// The width and the depth are zero if the body keeps or chooses its own shape.
    pub width: Fixed,
    pub depth: Fixed,
    columns: i32,
}

impl Footprint {
    /// The march that takes a body there. With [`Formation::Kept`], a regiment keeps its shape and others form a block.
    pub(super) fn march(&self, body: &Body, formation: Formation) -> March {
        let keeps_shape = body.keeps_ranks && self.columns == 0;
        let shape =
            if formation == Formation::Kept && !keeps_shape { Formation::Block } else { formation };
        March::to(self.centre)
            .with_facing(self.facing)
            .with_formation(shape)
            .with_columns(self.columns as u32)
    }
}

/// A footprint for each body, in their order. They set out from `start`.
pub(super) fn deploy(
    bodies: &[Body],
    start: Point,
    goal: Goal,
    formation: Formation,
    scene: &dyn Scene,
) -> Vec<Footprint> {
    let mut footprints = match goal {
        Goal::Line(left, right) => {
            let facing = Angle::between(left, right) - Angle::QUARTER_TURN;
            in_rows(bodies, goal.middle(), facing, Some(left.distance(right)), formation, scene)
        }
        Goal::Point(place, facing) => {
            let facing = facing.unwrap_or(Angle::between(start, place));
            if bodies.len() > 1 && formation != Formation::Kept {
                let rows = in_rows(bodies, place, facing, None, formation, scene);
                let front = place.offset(facing, depth_behind(place, facing, &rows) / 2);
                in_rows(bodies, front, facing, None, formation, scene)
            } else {
                as_they_stand(bodies, place, facing)
            }
        }
    };
    for footprint in &mut footprints {
        footprint.centre = scene.settings().map().clamp(footprint.centre);
    }
    footprints
}

/// The facing that a regiment keeps, if going to `place` is a step back for it.
pub(super) fn kept_facing(bodies: &[Body], start: Point, place: Point) -> Option<Angle> {
    let body = bodies.first().filter(|body| body.keeps_ranks)?;
    let facing = facing_of(&body.units);
    let distance = start.distance(place);
    let is_short = distance < capped(body.spacing(), STEP_BACK_SIDES * body.count().isqrt());
    (is_short && extent(start, place, facing) < -distance / 2).then_some(facing)
}

/// How far `to` lies from `from`, in one direction.
fn extent(from: Point, to: Point, direction: Angle) -> Fixed {
    Point::default().offset(Angle::between(from, to) - direction, from.distance(to)).x
}

/// How far the rearmost of some footprints reaches behind their front.
fn depth_behind(front: Point, facing: Angle, footprints: &[Footprint]) -> Fixed {
    let rear =
        |footprint: &Footprint| extent(footprint.centre, front, facing) + footprint.depth / 2;
    footprints.iter().map(rear).fold(Fixed::ZERO, Fixed::max)
}

/// One body turns to `facing`. Several keep their places among each other, and the ways that they face.
fn as_they_stand(bodies: &[Body], place: Point, facing: Angle) -> Vec<Footprint> {
    let all: Vec<_> = bodies.iter().flat_map(|body| body.units.iter().copied()).collect();
    let middle = centre(&all);
    let of_body = |body: &Body| {
        let own = centre(&body.units);
        Footprint {
            centre: Point::new(place.x + own.x - middle.x, place.y + own.y - middle.y),
            facing: if bodies.len() > 1 { facing_of(&body.units) } else { facing },
            width: Fixed::ZERO,
            depth: Fixed::ZERO,
            columns: 0,
        }
    };
    bodies.iter().map(of_body).collect()
}

/// Stands the bodies side by side about the middle of their front, with those who shoot in a second row.
/// They keep their order from left to right, so that their ways do not cross.
fn in_rows(
    bodies: &[Body],
    mut front: Point,
    facing: Angle,
    width: Option<Fixed>,
    formation: Formation,
    scene: &dyn Scene,
) -> Vec<Footprint> {
    let right = facing + Angle::QUARTER_TURN;
    let mut footprints = as_they_stand(bodies, front, facing);
    for shoots in [false, true] {
        // Each key is how far to the right a body stands, above its index.
        let mut keys = Vec::new();
        for (index, body) in
            bodies.iter().enumerate().filter(|(_, body)| body.shoots(scene) == shoots)
        {
            let across = extent(front, centre(&body.units), right);
            keys.push(u64::from(across.to_bits().abs_diff(i32::MIN)) << 32 | index as u64);
        }
        keys.sort_unstable();
        let row = || keys.iter().map(|&key| key as u32 as usize);
        let bulk = |body: &Body| i64::from(body.count()) * i64::from(body.spacing().to_bits());
        let whole_bulk: i64 = row().map(|index| bulk(&bodies[index])).sum();

        let mut whole_width = Fixed::ZERO;
        for index in row() {
            let body = &bodies[index];
            let spacing = body.spacing();
            let share = |width: Fixed| {
                (i64::from(width.to_bits()) * i64::from(body.count()) / whole_bulk) as i32
            };
            let gap = if keys.len() > 1 { GAP_PLACES } else { 0 };
            let columns = width
                .map_or(body.usual_columns(formation), |width| share(width) - gap)
                .clamp(1, body.count());
            let footprint = &mut footprints[index];
            footprint.facing = facing;
            footprint.columns = columns;
            footprint.width = capped(spacing, columns);
            footprint.depth = capped(spacing, (body.count() + columns - 1) / columns);
            whole_width = whole_width.saturating_add(capped(spacing, columns + gap));
        }
        let mut left = -whole_width / 2;
        let mut deepest = Fixed::ZERO;
        for index in row() {
            let footprint = &mut footprints[index];
            let gap = bodies[index].spacing() * GAP_PLACES;
            let room = if keys.len() > 1 { footprint.width + gap } else { footprint.width };
            footprint.centre = front
                .offset(right, left.saturating_add(room / 2))
                .offset(facing, -footprint.depth / 2);
            left = left.saturating_add(room);
            deepest = deepest.max(footprint.depth + gap);
        }
        front = front.offset(facing, -deepest);
    }
    footprints
}

/// The length of so many places, or of the largest map if that is less.
fn capped(spacing: Fixed, places: i32) -> Fixed {
    spacing.saturating_mul_int(places).min(*leveret_core::limits::MAP_SIDE.end())
}

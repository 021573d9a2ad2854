//! The map in square cells, as one faction knows it. Each agent's grid is a window on this, so it costs only a copy.

use leveret_core::{FactionId, KindId, Obstacle, Point, Scene, Shape, UnitId};
use leveret_host::HeapWorld;

use super::agents::{Agents, Body, place_of};
use super::kinds::Traits;

/// A cell has these bytes: the ground, the friends' count and health, and the enemies' count and health.
pub(super) const LAYERS: usize = 5;
const GROUND: usize = 0;
const FRIENDS: usize = 1;
const ENEMIES: usize = 3;

const TREE: u8 = 64;
const SLOW: u8 = 128;
const WALL: u8 = 255;

pub(super) struct Raster {
    pub faction: FactionId,
    cell_side: f32,
    /// This many cells of wall lie round the map, so that no window passes the edge.
    margin: usize,
    columns: usize,
    rows: usize,
    /// These start as untouched pages, so a large map costs memory only where something has been.
    cells: Vec<u8>,
    /// This has a bit for each cell with an enemy, and the next says where that cell's chain starts in `enemies`.
    enemy_bits: Vec<u8>,
    first_enemies: Vec<u32>,
    enemies: Vec<Enemy>,
    /// This has a bit for each kind among them.
    enemy_kinds: u32,
    /// These cells have units or trees, and are cleared before the next are drawn.
    occupied: Vec<u32>,
    obstacles: Vec<(Shape, u8)>,
}

struct Enemy {
    id: UnitId,
    kind: KindId,
    next_in_cell: Option<u32>,
}

#[inline(always)]
fn copy_rows(cells: &[u8], stride: usize, grid: &mut [u8], length: usize) {
    for (row, bytes) in grid.chunks_exact_mut(length).enumerate() {
        bytes.copy_from_slice(&cells[row * stride..][..length]);
    }
}

impl Raster {
    pub(super) fn new(faction: FactionId, map: Point, cell_side: f32, margin: usize) -> Self {
        let [columns, rows] =
            place_of(map).map(|side| (side / cell_side).ceil() as usize + 2 * margin);
        let count = columns * rows;
        let mut cells = vec![0; count * LAYERS];
        for row in 0..rows {
            let is_inside = (margin..rows - margin).contains(&row);
            let gap = if is_inside { margin..columns - margin } else { 0..0 };
            for column in (0..gap.start).chain(gap.end..columns) {
                cells[(row * columns + column) * LAYERS + GROUND] = WALL;
            }
        }
        Self {
            faction,
            cell_side,
            margin,
            columns,
            rows,
            cells,
            enemy_bits: vec![0; count / 8 + size_of::<u64>()],
            first_enemies: vec![0; count],
            enemies: Vec::new(),
            enemy_kinds: 0,
            occupied: Vec::new(),
            obstacles: Vec::new(),
        }
    }

    fn column_and_row(&self, [x, y]: [f32; 2]) -> [usize; 2] {
        let along = |length: f32, cells: usize| {
            ((length / self.cell_side) as u32 as usize + self.margin).min(cells - 1 - self.margin)
        };
        [along(x, self.columns), along(y, self.rows)]
    }

    fn index_of(&self, place: [f32; 2]) -> usize {
        let [column, row] = self.column_and_row(place);
        row * self.columns + column
    }

    /// The cell at the top left of the window that has a place in its middle.
    pub(super) fn window_at(&self, place: [f32; 2]) -> usize {
        self.index_of(place) - self.margin * (self.columns + 1)
    }

    pub(super) fn below(&self, cell: usize, rows: usize) -> usize {
        cell + rows * self.columns
    }

    /// Copies the square of `size` cells a side that has `corner` at its top left.
    pub(super) fn copy_window(&self, corner: usize, size: usize, grid: &mut [u8]) {
        let cells = &self.cells[corner * LAYERS..];
        let stride = self.columns * LAYERS;
        // Rows are so short that a call of `memcpy` costs more than the copy, which a known length does without.
        match size {
            7 => copy_rows(cells, stride, grid, 7 * LAYERS),
            9 => copy_rows(cells, stride, grid, 9 * LAYERS),
            11 => copy_rows(cells, stride, grid, 11 * LAYERS),
            13 => copy_rows(cells, stride, grid, 13 * LAYERS),
            15 => copy_rows(cells, stride, grid, 15 * LAYERS),
            _ => copy_rows(cells, stride, grid, size * LAYERS),
        }
    }

    /// A bit for this cell and for each of the 31 after it, which is set if the cell has an enemy.
    pub(super) fn enemies_from(&self, cell: usize) -> u32 {
        let bytes = self.enemy_bits[cell / 8..].first_chunk().copied().unwrap_or_default();
        (u64::from_le_bytes(bytes) >> (cell % 8)) as u32
    }

    /// An enemy in this cell whom the attacker can hurt.
    pub(super) fn victim_in(&self, cell: usize, attacker: &Traits) -> Option<UnitId> {
        let enemy_at = |index: u32| &self.enemies[index as usize];
        let first = (self.enemies_from(cell) & 1 != 0).then(|| enemy_at(self.first_enemies[cell]));
        std::iter::successors(first, |enemy| enemy.next_in_cell.map(enemy_at))
            .find(|enemy| attacker.can_hurt(enemy.kind))
            .map(|enemy| enemy.id)
    }

    pub(super) fn can_all_be_hurt_by(&self, attacker: &Traits) -> bool {
        self.enemy_kinds & !attacker.victims == 0
    }

    pub(super) fn draw(&mut self, agents: &Agents, world: &HeapWorld) {
        for cell in self.occupied.drain(..).map(|cell| cell as usize) {
            let layers = &mut self.cells[cell * LAYERS..][..LAYERS];
            layers[FRIENDS..].fill(0);
            if layers[GROUND] == TREE {
                layers[GROUND] = 0;
            }
            self.enemy_bits[cell / 8] = 0;
        }
        self.enemies.clear();
        self.enemy_kinds = 0;
        let settings = world.settings();
        let fogged = settings.fog().then(|| world.seen_by(self.faction));
        let scene = fogged.as_ref().map_or(world as &dyn Scene, |fogged| fogged);
        self.draw_ground(scene);

        let friends = settings.friends_of(self.faction);
        if settings.fog() {
            let seen = world.units().seen_by(self.faction).filter_map(|unit| agents.body(unit.id));
            seen.for_each(|body| self.draw_unit(body, friends.contains(body.faction)));
        } else {
            agents.bodies().for_each(|body| self.draw_unit(body, friends.contains(body.faction)));
        }
    }

    fn draw_unit(&mut self, body: &Body, is_friend: bool) {
        let cell = self.index_of(body.place);
        let first = cell * LAYERS + if is_friend { FRIENDS } else { ENEMIES };
        let Some([count, health]) = self.cells[first..].first_chunk_mut() else { return };
        if !is_friend {
            let next_in_cell = (*count > 0).then_some(self.first_enemies[cell]);
            self.first_enemies[cell] = self.enemies.len() as u32;
            self.enemies.push(Enemy { id: body.id, kind: body.kind, next_in_cell });
            self.enemy_kinds |= 1 << body.kind.index();
            self.enemy_bits[cell / 8] |= 1 << (cell % 8);
        }
        *count = count.saturating_add(1);
        *health = (*health).max(((body.health * 255.0 + 0.5) as u8).max(1));
        self.occupied.push(cell as u32);
    }

    fn draw_ground(&mut self, scene: &dyn Scene) {
        let map = scene.settings().map();
        let mut obstacles = Vec::new();
        scene.visit_obstacles(map, &mut |_, obstacle: &Obstacle| {
            let shade = if obstacle.blocks() {
                Some(WALL)
            } else {
                obstacle.pace_percent().filter(|&pace| pace < 100).map(|_| SLOW)
            };
            obstacles.extend(shade.map(|shade| (obstacle.shape(), shade)));
        });
        if obstacles != self.obstacles {
            for (shape, _) in std::mem::take(&mut self.obstacles) {
                self.fill(shape, |_| 0);
            }
            obstacles.iter().for_each(|&(shape, shade)| self.fill(shape, |old| old.max(shade)));
            self.obstacles = obstacles;
        }
        scene.visit_trees(map, &mut |tree| {
            let cell = self.index_of(place_of(tree.position));
            if tree.is_standing() && self.cells[cell * LAYERS + GROUND] == 0 {
                self.cells[cell * LAYERS + GROUND] = TREE;
                self.occupied.push(cell as u32);
            }
        });
    }

    /// Shades the cells that a shape touches. A line is drawn as squares along it, half a cell apart, so a thin one has no gaps.
    fn fill(&mut self, shape: Shape, shade: impl Fn(u8) -> u8) {
        match shape {
            Shape::Rect(area) => self.fill_box(place_of(area.min), place_of(area.max), &shade),
            Shape::Line { from, to, width } => {
                let [from, to] = [from, to].map(place_of);
                let half = width.to_num::<f32>() / 2.0;
                let stride = (self.cell_side / 2.0).max(half / 4.0);
                let squares = ((to[0] - from[0]).hypot(to[1] - from[1]) / stride).ceil().max(1.0);
                for square in 0..=squares as u32 {
                    let centre = [0, 1]
                        .map(|axis| from[axis] + (to[axis] - from[axis]) * square as f32 / squares);
                    self.fill_box(centre.map(|at| at - half), centre.map(|at| at + half), &shade);
                }
            }
            _ => {}
        }
    }

    fn fill_box(&mut self, min: [f32; 2], max: [f32; 2], shade: &impl Fn(u8) -> u8) {
        let [left, top] = self.column_and_row(min);
        // A box that ends on the line between two cells does not touch the second.
        let [right, bottom] = self.column_and_row(max.map(f32::next_down));
        for row in top..=bottom.max(top) {
            for column in left..=right.max(left) {
                let ground = &mut self.cells[(row * self.columns + column) * LAYERS + GROUND];
                *ground = shade(*ground);
            }
        }
    }
}

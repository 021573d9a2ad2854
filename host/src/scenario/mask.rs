//! Terrain from a picture, which is stretched over the map.

use leveret_core::{Fixed, Obstacle, Point, Rect, Shape};

use crate::base::bitmap::Bitmap;
use crate::base::text::grouped;

const MAX_SIDE: u32 = 2048;

#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Open,
    Slow,
    Wall,
}

/// Classifies a pixel as it would look on white: dark is wall, grey is slow, and light is open.
fn cover_of([red, green, blue, alpha]: [u8; 4]) -> Cover {
    let brightness = (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10;
    match (255 - brightness) * u32::from(alpha) / 255 {
        ..85 => Cover::Open,
        85..171 => Cover::Slow,
        _ => Cover::Wall,
    }
}

/// Covers the dark and grey pixels with at most `most` rectangles. Each grows greedily, first
/// across and then down.
pub(super) fn obstacles(
    png: &[u8],
    map: Rect,
    slow_percent: u8,
    most: usize,
) -> Result<Vec<Obstacle>, String> {
    let bitmap = Bitmap::decode(png, MAX_SIDE)?;
    let width = usize::from(bitmap.width);
    let height = usize::from(bitmap.height);
    let mut found = Vec::new();
    let mut uncovered: Vec<_> = bitmap.pixels.into_iter().map(cover_of).collect();
    let corner = |x: usize, y: usize| {
        let scaled = |at: usize, pixels: usize, side: Fixed| {
            Fixed::from_bits((at as i64 * i64::from(side.to_bits()) / pixels as i64) as i32)
        };
        Point::new(scaled(x, width, map.max.x), scaled(y, height, map.max.y))
    };
    for start in 0..uncovered.len() {
        let cover = uncovered[start];
        let x = start % width;
        let y = start / width;
        if cover == Cover::Open {
            continue;
        } else if found.len() == most {
            return Err(format!(
                "it makes over {} rectangles; use a smaller or a plainer picture",
                grouped(most as u64)
            ));
        }
        let across =
            uncovered[start..][..width - x].iter().take_while(|&&next| next == cover).count();
        let rows = uncovered[y * width..].chunks_mut(width).map(|row| &mut row[x..][..across]);
        let down = rows
            .take_while(|run| run.iter().all(|&next| next == cover))
            .map(|run| run.fill(Cover::Open))
            .count();
        let shape = Shape::Rect(Rect::new(corner(x, y), corner(x + across, y + down)));
        found.push(if cover == Cover::Wall {
            Obstacle::wall(shape)
        } else {
            Obstacle::slow(shape, slow_percent)
        });
    }
    Ok(found)
}

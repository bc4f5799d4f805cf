//! The map's picture. It is painted in strips, so that no frame pays for all of it, and so that a
//! step along the road repaints only what it changes.

use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;

use crate::game::board::padded;
use crate::game::theme::{Brush, Painter};
use crate::game::ui::element::{Element, column, painting};
use crate::journey::{Stop, stops};

/// The map's size, in the units of `Stop::at`.
pub const SIZE: Vec2 = Vec2::new(4.0, 28.0);
const MAX_STOPS: usize = 40;
const STRIPS: usize = 14;
const STRIP: Vec2 = Vec2::new(SIZE.x, SIZE.y / STRIPS as f32);
/// How far a strip's picture reaches over each neighbour. Each is rounded to whole pixels on its own,
/// so pictures that only met could show a gap.
const OVERLAP: f32 = 1.0 / 32.0;
const PICTURE: Vec2 = Vec2::new(STRIP.x, STRIP.y + 2.0 * OVERLAP);
/// How far from a stop's centre its brass is drawn.
const RING: f32 = 0.4;
/// The most pixels to a unit. At this resolution the whole map takes 29 MB.
const MAX_RESOLUTION: f32 = 256.0;

/// The uniforms of `map.wgsl`, which documents them.
#[derive(ShaderType)]
struct MapBrush {
    stops: [Vec4; MAX_STOPS],
    reach: Vec2,
    rise: f32,
    count: u32,
    reached: u32,
}

impl Brush for MapBrush {
    const WGSL: &'static str = concat!(
        include_str!("map.wgsl"),
        include_str!("land.wgsl"),
        include_str!("chisel.wgsl"),
        include_str!("motifs.wgsl")
    );
}

/// The painted strips of the map, from the top down.
#[derive(Resource, Default)]
pub struct MapPainting([Strip; STRIPS]);

#[derive(Default)]
struct Strip {
    image: Handle<Image>,
    /// What the image was painted for: the result of `reached_in_strip`, and the pixels to a unit.
    painted_for: Option<(usize, f32)>,
}

/// The index of the stop that is reached, clamped to the part of the road that crosses a strip.
fn reached_in_strip(strip: usize, reached: usize) -> usize {
    let above = |y: f32| stops().iter().take_while(|stop| stop.at[1] < y).count();
    let top = strip as f32 * STRIP.y;
    reached.clamp(above(top - RING).saturating_sub(1), above(top + STRIP.y + RING))
}

impl MapPainting {
    /// Repaints the outdated strips within `radius` of the height `centre`, or else the nearest
    /// outdated one, for a map that is `pixels` wide. Returns whether it painted any.
    pub fn repaint(
        &mut self,
        painter: &mut Painter,
        reached: usize,
        pixels: f32,
        centre: f32,
        radius: f32,
    ) -> bool {
        // The resolution changes in steps, so that resizing a window does not repaint at every pixel.
        let resolution = ((pixels / SIZE.x / 16.0).ceil() * 16.0).min(MAX_RESOLUTION);
        let wanted = |strip| Some((reached_in_strip(strip, reached), resolution));
        let middle = |strip: usize| (strip as f32 + 0.5) * STRIP.y;
        let distance = |strip: usize| (middle(strip) - centre).abs() - STRIP.y / 2.0;
        let mut outdated =
            Vec::from_iter((0..STRIPS).filter(|&it| self.0[it].painted_for != wanted(it)));
        outdated.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        outdated.truncate(outdated.partition_point(|&strip| distance(strip) < radius).max(1));

        let stop_centre =
            |stop: &Stop| ((Vec2::from(stop.at) - SIZE / 2.0) * Vec2::new(1.0, -1.0)).xyxy();
        for &strip in &outdated {
            let brush = MapBrush {
                stops: padded(stops().iter().map(stop_centre)),
                reach: SIZE / 2.0,
                rise: SIZE.y / 2.0 - middle(strip),
                count: stops().len() as u32,
                reached: reached as u32,
            };
            painter.paint(&mut self.0[strip].image, (PICTURE / 2.0, resolution), &brush);
            self.0[strip].painted_for = wanted(strip);
        }
        !outdated.is_empty()
    }

    pub fn show(&self, width: f32) -> Element {
        let unit = width / SIZE.x;
        let aspect = PICTURE.x / PICTURE.y;
        let strip = |strip: &Strip| {
            let picture = strip.painted_for.map(|_| painting(strip.image.clone(), aspect));
            let picture = picture.unwrap_or_default().sized(width, PICTURE.y * unit);
            picture.style(|node| node.margin = UiRect::vertical(px(-OVERLAP * unit)))
        };
        column(self.0.iter().map(strip))
    }
}

#[cfg(test)]
mod tests {
    use bevy::ui::UiGlobalTransform;

    use super::*;
    use crate::game::modes::journey::OpenMap;
    use crate::game::tests::Driver;

    /// Where each strip is on the screen, from the top down.
    fn strip_areas(
        map: Res<MapPainting>,
        nodes: Query<(&ImageNode, &ComputedNode, &UiGlobalTransform)>,
    ) -> Vec<Rect> {
        let area = |strip: &Strip| {
            let (_, node, place) = nodes.iter().find(|(it, ..)| it.image == strip.image).unwrap();
            Rect::from_center_size(place.translation, node.size)
        };
        map.0.iter().map(area).collect()
    }

    #[test]
    fn the_strips_leave_no_gap_at_any_pixel_ratio() {
        let mut driver = Driver::new().instant();
        driver.act(OpenMap);
        for ratio in [1.0, 1.25, 1.5, 1.75, 2.625] {
            let world = driver.app.world_mut();
            let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
            window.resolution.set_scale_factor(ratio);
            for width in [360.0, 390.0, 411.0] {
                driver.resize(width, 700.0);
                driver.frames(STRIPS + 2);
                for pair in driver.read(strip_areas).windows(2) {
                    assert!(pair[0].max.y >= pair[1].min.y, "{width} at {ratio}: {pair:?}");
                }
            }
        }
    }

    #[test]
    fn every_stop_has_room_in_the_shader() {
        assert!(stops().len() <= MAX_STOPS);
    }

    #[test]
    fn a_step_along_the_road_repaints_the_strips_that_it_crosses_and_few_others() {
        for (index, pair) in stops().windows(2).enumerate() {
            let is_changed = |&strip: &usize| {
                reached_in_strip(strip, index) != reached_in_strip(strip, index + 1)
            };
            let changed = Vec::from_iter((0..STRIPS).filter(is_changed));
            for y in [pair[0].at[1], pair[1].at[1] + RING] {
                assert!(changed.contains(&((y / STRIP.y) as usize)), "{index}: {changed:?}");
            }
            assert!(changed.len() <= 3, "{index}: {changed:?}");
        }
    }
}

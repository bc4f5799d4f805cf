//! The pictures that the game paints by code, so that they need no download.

pub mod canvas;
mod icon;
mod medallion;
pub mod painter;
mod shape;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use strum::VariantArray;

pub use icon::{paint_desktop_icon, paint_icon};
pub use medallion::Medallion;
pub use painter::{Brush, Painter};
pub use shape::Shape;

use super::palette;

/// Every [`Shape`] as an image, and the wood that menus are made of.
#[derive(Resource)]
pub struct Art {
    shapes: HashMap<Shape, Handle<Image>>,
    plank: Handle<Image>,
}

/// A part of the menus' wood texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wood {
    Plain,
    Carved,
}

impl Wood {
    /// The height at which a carved strip is shown.
    pub const STRIP: f32 = 14.0;
}

#[derive(ShaderType)]
struct PlankBrush {
    colour: Vec3,
    strip: f32,
}

impl Brush for PlankBrush {
    const WGSL: &'static str = include_str!("plank.wgsl");
}

const PLANK_PIXELS: f32 = 768.0;
const STRIP_PIXELS: f32 = 32.0;

pub fn plugin(app: &mut App) {
    let shapes = Shape::VARIANTS
        .iter()
        .map(|&shape| (shape, app.world_mut().add_asset(shape.paint())))
        .collect();
    app.insert_resource(Art { shapes, plank: default() })
        .add_plugins(painter::plugin)
        .add_systems(PreStartup, paint_plank);
}

fn paint_plank(mut art: ResMut<Art>, mut painter: Painter) {
    let density = PLANK_PIXELS / 4.0;
    let plank =
        PlankBrush { colour: palette::linear(palette::CARD), strip: STRIP_PIXELS / density };
    painter.paint(&mut art.plank, (Vec2::splat(2.0), density), &plank);
}

impl Art {
    pub fn image(&self, shape: Shape) -> Handle<Image> {
        self.shapes[&shape].clone()
    }

    pub fn sprite(&self, shape: Shape, size: Vec2, color: Color) -> Sprite {
        let color = palette::for_drawing(color);
        Sprite { image: self.image(shape), custom_size: Some(size), color, ..default() }
    }

    /// A plain rectangle. It is cut from the middle of the disc, so that a bar and its round ends
    /// are drawn in one batch.
    pub fn rectangle(&self, size: Vec2, color: Color) -> Sprite {
        let middle =
            Rect::from_center_size(Vec2::splat(shape::DISC_PIXELS as f32 / 2.0), Vec2::ONE);
        Sprite { rect: Some(middle), ..self.sprite(Shape::Disc, size, color) }
    }

    pub fn wood(&self, wood: Wood) -> ImageNode {
        let stretch_value = Wood::STRIP / STRIP_PIXELS;
        let (rows, image_mode) = match wood {
            Wood::Plain => ([2.0 * STRIP_PIXELS, PLANK_PIXELS], NodeImageMode::Stretch),
            Wood::Carved => {
                let tiled = NodeImageMode::Tiled { tile_x: true, tile_y: false, stretch_value };
                ([0.0, STRIP_PIXELS], tiled)
            }
        };
        let rect = Some(Rect::new(0.0, rows[0], PLANK_PIXELS, rows[1]));
        ImageNode { image: self.plank.clone(), rect, image_mode, ..default() }
    }
}

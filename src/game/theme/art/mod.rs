//! All the pictures, painted by code when the game starts, so that there is nothing to download.

pub mod canvas;
mod hand;
mod icon;
mod seed;
mod shape;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

pub use icon::paint_icon;
pub use seed::SEED_LOOKS;
pub use shape::Shape;

/// Every [`Shape`] as an image.
#[derive(Resource)]
pub struct Art(HashMap<Shape, Handle<Image>>);

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        Art(Shape::all().map(|shape| (shape, world.add_asset(shape.paint()))).collect())
    }
}

impl Art {
    pub fn image(&self, shape: Shape) -> Handle<Image> {
        self.0[&shape].clone()
    }

    pub fn sprite(&self, shape: Shape, size: Vec2, color: Color) -> Sprite {
        Sprite { image: self.image(shape), custom_size: Some(size), color, ..default() }
    }
}

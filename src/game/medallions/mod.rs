//! The round pictures as elements: medals, emblems and the rivals' portraits. Each comes in two sizes,
//! as a large picture would shrink badly.

mod portraits;

use bevy::prelude::*;
use strum::VariantArray;

use super::frame::{Phase, Phases};
use super::theme::{Medallion, Painter, Shape, Words, palette, say};
use super::ui::Viewport;
use super::ui::element::{Element, painting, picture, row, text};
use super::ui::widgets::LEAD;
use portraits::Portraits;

const SMALL: f32 = 26.0;
const LARGE: f32 = 68.0;

/// The painted image of every [`Medallion`], and the portraits.
#[derive(Resource)]
pub struct Medallions {
    images: [[Handle<Image>; 2]; Medallion::VARIANTS.len()],
    /// Pixels to a unit of the interface.
    density: f32,
    portraits: Portraits,
}

impl Medallions {
    pub fn show(&self, medallion: Medallion, size: f32) -> Element {
        let image = &self.images[medallion as usize][usize::from(size > 1.3 * SMALL)];
        painting(image.clone(), 1.0).sized(size, size)
    }
}

/// The player's rating, behind a star.
pub fn rating_label(words: &Words, points: u16) -> Element {
    let rating = text(say!(words, "rating", rating = points), LEAD).bold().rigid();
    row([picture(Shape::Star, 20.0, palette::AMBER), rating]).gap(8.0)
}

pub fn plugin(app: &mut App) {
    let portraits = Portraits::reserve(app.world().resource());
    app.insert_resource(Medallions { images: default(), density: 0.0, portraits })
        .add_plugins(portraits::plugin)
        .add_to_phase(Phase::Animate, paint);
}

fn paint(viewport: Res<Viewport>, mut medallions: ResMut<Medallions>, mut painter: Painter) {
    let density = viewport.density();
    if medallions.density == density {
        return;
    }
    medallions.density = density;
    for (medallion, images) in Medallion::VARIANTS.iter().copied().zip(&mut medallions.images) {
        for (image, size) in images.iter_mut().zip([SMALL, LARGE]) {
            painter.paint(image, (Vec2::ONE, size * density / 2.0), &medallion.brush());
        }
    }
}

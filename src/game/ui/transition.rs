//! How cards come and go.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

const BRIEFLY: Duration = Duration::from_millis(180);

struct Rise;

impl Lens<UiTransform> for Rise {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        transform.scale = Vec2::splat(0.95 + 0.05 * ratio);
    }
}

pub fn rising() -> TweenAnim {
    TweenAnim::new(Tween::new(EaseFunction::BackOut, BRIEFLY, Rise))
}

struct Darken(f32);

impl Lens<BackgroundColor> for Darken {
    fn lerp(&mut self, mut fill: Mut<BackgroundColor>, ratio: f32) {
        fill.0.set_alpha(self.0 * ratio);
    }
}

pub fn darkening(fill: Color) -> TweenAnim {
    TweenAnim::new(Tween::new(EaseFunction::QuadraticOut, BRIEFLY, Darken(fill.alpha())))
}

/// On a tree that is no longer described. Nothing can reach it, and it only fades away.
#[derive(Component)]
pub struct Fading {
    opacity: f32,
    shown: f32,
}

struct Fade;

impl Lens<Fading> for Fade {
    fn lerp(&mut self, mut fading: Mut<Fading>, ratio: f32) {
        fading.opacity = 1.0 - ratio;
    }
}

pub fn fading() -> impl Bundle {
    let tween = TweenAnim::new(Tween::new(EaseFunction::QuadraticOut, BRIEFLY, Fade));
    (Fading { opacity: 1.0, shown: 1.0 }, tween, GlobalZIndex(1))
}

type Colours<'a> = (
    &'a mut BackgroundColor,
    &'a mut BorderColor,
    Option<&'a mut TextColor>,
    Option<&'a mut ImageNode>,
);

/// Bevy's nodes inherit no opacity, so each is thinned by itself.
pub fn fade_out(
    mut commands: Commands,
    mut trees: Query<(Entity, &mut Fading, &mut UiTransform)>,
    children: Query<&Children>,
    mut nodes: Query<Colours>,
) {
    for (tree, mut fading, mut transform) in &mut trees {
        if fading.opacity <= 0.0 {
            commands.entity(tree).despawn();
            continue;
        }
        let share = fading.opacity / fading.shown;
        fading.shown = fading.opacity;
        transform.scale = Vec2::splat(1.03 - 0.03 * fading.opacity);
        let thin = |colour: &mut Color| colour.set_alpha(colour.alpha() * share);
        let mut nodes = nodes.iter_many_mut(children.iter_descendants(tree).chain([tree]));
        while let Some((mut fill, mut edge, text, image)) = nodes.fetch_next() {
            thin(&mut fill.0);
            *edge = BorderColor::all(edge.top.with_alpha(edge.top.alpha() * share));
            text.into_iter().for_each(|mut text| thin(&mut text.0));
            image.into_iter().for_each(|mut image| thin(&mut image.color));
        }
    }
}

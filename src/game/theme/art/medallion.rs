//! The round emblems of the journey's tasks, and the medals.

use bevy::render::render_resource::ShaderType;
use strum::VariantArray;

use super::Brush;

/// A round picture of a task or a medal. The order is that of `medallion.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Medallion {
    Lesson,
    Puzzle,
    Bronze,
    Silver,
    Gold,
}

impl Medallion {
    pub fn brush(self) -> impl Brush {
        MedallionBrush { kind: self as u32 }
    }
}

#[derive(ShaderType)]
struct MedallionBrush {
    kind: u32,
}

impl Brush for MedallionBrush {
    const WGSL: &'static str = include_str!("medallion.wgsl");
}

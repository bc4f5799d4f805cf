//! Stands in for Bevy's `CorePipelinePlugin`, which would also bring all of 3D. Each platform's
//! `drawing` adds the passes that draw a frame.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{FlushCommands, RenderGraph, RenderGraphSystems};

/// Where [`FullscreenShader`] looks for its source.
const FULLSCREEN: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub fn plugin(app: &mut App) {
    let source: &[u8] = include_bytes!("fullscreen.wgsl");
    let assets = app.world().resource::<EmbeddedAssetRegistry>();
    assets.insert_asset(PathBuf::new(), Path::new(FULLSCREEN), source);
    app.add_plugins((Core2dPlugin, TonemappingPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let submit = |mut commands: FlushCommands| commands.flush();
        renderer
            .init_resource::<FullscreenShader>()
            .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
    }
}

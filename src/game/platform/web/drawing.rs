//! Draws the sprites and the interface straight into the canvas's texture. Bevy would draw them into a
//! texture of its own and then copy that, which is one more pass over every pixel of a phone.

use bevy::core_pipeline::core_2d::{CORE_2D_DEPTH_FORMAT, Transparent2d};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_phase::{SortedPhaseItem, TrackedRenderPass, ViewSortedRenderPhases};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderGraph, RenderGraphSystems};
use bevy::render::view::{ExtractedView, ExtractedWindows};
use bevy::ui_render::{TransparentUi, UiCameraView};

pub fn plugin(app: &mut App) {
    let renderer = app.sub_app_mut(RenderApp);
    renderer.add_systems(RenderGraph, draw_view.in_set(RenderGraphSystems::Render));
}

/// Stands in for Bevy's `render_system`, which makes a second submission to the GPU for screenshots.
pub fn draw_frame(world: &mut World) {
    world.run_schedule(RenderGraph);
    for window in world.resource_mut::<ExtractedWindows>().values_mut() {
        window.present();
    }
}

fn draw_view(
    world: &World,
    camera: Single<(Entity, &UiCameraView)>,
    windows: Res<ExtractedWindows>,
    clear_colour: Res<ClearColor>,
    mut context: RenderContext,
    mut depth: Local<Option<TextureView>>,
) {
    let (sprite_view, &UiCameraView(ui_view)) = *camera;
    let window = windows.values().find(|window| window.swap_chain_texture.is_some());
    let Some(canvas) = window.and_then(|it| it.swap_chain_texture_view.as_ref()) else { return };
    let size = canvas.texture().size();
    depth.take_if(|old| old.texture().size() != size);
    let depth = depth.get_or_insert_with(|| depth_texture(context.render_device(), size));
    let onto_canvas = |load| {
        let ops = Operations { load, store: StoreOp::Store };
        [Some(RenderPassColorAttachment {
            view: canvas,
            depth_slice: None,
            resolve_target: None,
            ops,
        })]
    };

    let pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &onto_canvas(LoadOp::Clear(clear_colour.to_linear().into())),
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: depth,
            depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..default()
    });
    draw_phase::<Transparent2d>(world, sprite_view, pass);

    // The pipelines of sprites expect a depth texture, and those of the interface allow none.
    let pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &onto_canvas(LoadOp::Load),
        ..default()
    });
    draw_phase::<TransparentUi>(world, ui_view, pass);
}

fn draw_phase<'w, Item: SortedPhaseItem>(
    world: &'w World,
    view: Entity,
    mut pass: TrackedRenderPass<'w>,
) {
    let phases = world.resource::<ViewSortedRenderPhases<Item>>();
    let extracted = world.get::<ExtractedView>(view);
    if let Some(phase) = extracted.and_then(|it| phases.get(&it.retained_view_entity))
        && let Err(error) = phase.render(&mut pass, world, view)
    {
        error!("A frame could not be drawn: {error}");
    }
}

fn depth_texture(device: &RenderDevice, size: Extent3d) -> TextureView {
    let descriptor = TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: CORE_2D_DEPTH_FORMAT,
        usage: TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    device.create_texture(&descriptor).create_view(&default())
}

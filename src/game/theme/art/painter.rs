//! Paints pictures on the GPU, each by a shader that runs once. A frame then only shows sprites.

use std::any::TypeId;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::encase::UniformBuffer;
use bevy::render::render_resource::encase::internal::WriteInto;
use bevy::render::render_resource::*;
use bevy::render::renderer::{
    RenderContext, RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue,
};
use bevy::render::texture::GpuImage;
use bevy::render::{Extract, RenderApp};

const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
/// The longest side of a picture, where the GPU allows as much. A larger one would only cost memory.
const MAX_SIDE: u32 = 4096;

/// The parameters of a painting shader. Its WGSL declares the same fields as `struct Brush`, and
/// `fn paint(at: vec2f) -> vec4f`, which may use all of `studio.wgsl`.
pub trait Brush: ShaderType + WriteInto + 'static {
    const WGSL: &'static str;
    /// How its colours mix with those of an image that it paints over.
    const BLEND: Option<BlendState> = None;
}

#[derive(Message, Clone)]
struct PaintJob {
    image: AssetId<Image>,
    brush: TypeId,
    wgsl: &'static str,
    blend: Option<BlendState>,
    uniforms: Vec<u8>,
}

/// Paints images with a [`Brush`].
#[derive(SystemParam)]
pub struct Painter<'w> {
    images: ResMut<'w, Assets<Image>>,
    jobs: MessageWriter<'w, PaintJob>,
    /// `None` in a game with no window.
    device: Option<Res<'w, RenderDevice>>,
}

impl Painter<'_> {
    /// Paints from `-half_size` to `half_size`, y up, at `density` pixels a unit. Returns its pixels.
    pub fn paint<B: Brush>(
        &mut self,
        image: &mut Handle<Image>,
        (half_size, density): (Vec2, f32),
        brush: &B,
    ) -> Vec2 {
        let density = density.min(self.max_side() as f32 / 2.0 / half_size.max_element());
        let pixels = (2.0 * half_size * density).round().as_uvec2();
        if self.images.get(image.id()).is_none_or(|old| old.size() != pixels) {
            let size = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
            let mut blank =
                Image::new_uninit(size, TextureDimension::D2, FORMAT, RenderAssetUsages::all());
            blank.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
            *image = self.images.add(blank);
        }
        self.add_job(image.id(), (half_size, density), brush);
        pixels.as_vec2()
    }

    /// Paints over a picture that reaches from `-half_size` to `half_size`.
    pub fn paint_over<B: Brush>(
        &mut self,
        mut image: Image,
        half_size: Vec2,
        brush: &B,
    ) -> Handle<Image> {
        let density = image.width() as f32 / 2.0 / half_size.x;
        image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
        // Its pixels are outdated once it is painted, so no copy stays in memory.
        image.asset_usage = RenderAssetUsages::RENDER_WORLD;
        let image = self.images.add(image);
        self.add_job(image.id(), (half_size, density), brush);
        image
    }

    fn add_job<B: Brush>(
        &mut self,
        image: AssetId<Image>,
        (half_size, density): (Vec2, f32),
        brush: &B,
    ) {
        let mut fields = UniformBuffer::new(Vec::<u8>::new());
        fields.write(brush).expect("a vector has room");
        let canvas = [half_size.x, half_size.y, 1.0 / density, 0.0].map(f32::to_le_bytes).concat();
        let mut uniforms = [canvas, fields.into_inner()].concat();
        uniforms.resize(uniforms.len().next_multiple_of(16), 0);
        let brush = TypeId::of::<B>();
        self.jobs.write(PaintJob { image, brush, wgsl: B::WGSL, blend: B::BLEND, uniforms });
    }

    /// Some browsers allow only 2048, so that a page cannot tell one GPU from another.
    fn max_side(&self) -> u32 {
        let allowed = self.device.as_ref().map(|device| device.limits().max_texture_dimension_2d);
        allowed.map_or(MAX_SIDE, |allowed| allowed.min(MAX_SIDE))
    }
}

#[derive(Resource, Default)]
struct PaintJobs(Vec<PaintJob>);

pub fn plugin(app: &mut App) {
    app.add_message::<PaintJob>();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<PaintJobs>()
            .add_systems(ExtractSchedule, extract_jobs)
            .add_systems(RenderGraph, run_jobs.in_set(RenderGraphSystems::Begin));
    }
}

fn extract_jobs(mut messages: Extract<MessageReader<PaintJob>>, mut jobs: ResMut<PaintJobs>) {
    jobs.0.extend(messages.read().cloned());
}

/// The uniform buffers of the last jobs. They are reused, as a hand is painted again and again.
type UniformCache = HashMap<(AssetId<Image>, TypeId), (Buffer, BindGroup)>;

fn run_jobs(
    mut jobs: ResMut<PaintJobs>,
    mut context: RenderContext,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    images: Res<RenderAssets<GpuImage>>,
    mut pipelines: Local<HashMap<TypeId, RenderPipeline>>,
    mut uniform_cache: Local<UniformCache>,
) {
    if jobs.0.is_empty() {
        return;
    }
    let mut previous = std::mem::take(&mut *uniform_cache);
    for PaintJob { image: id, brush, wgsl, blend, uniforms } in jobs.0.drain(..) {
        let Some(image) = images.get(id) else { continue };
        let pipeline = pipelines.entry(brush).or_insert_with(|| compile(&device, wgsl, blend));
        let cached = previous.remove(&(id, brush));
        let (buffer, bind_group) =
            cached.unwrap_or_else(|| bind(&device, pipeline, uniforms.len()));
        queue.write_buffer(&buffer, 0, &uniforms);
        let view = &image.texture_view;
        let load = if blend.is_some() { LoadOp::Load } else { default() };
        let target = RenderPassColorAttachment {
            view,
            ops: Operations { load, ..default() },
            depth_slice: None,
            resolve_target: None,
        };
        let mut pass = context.command_encoder().begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..default()
        });
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &*bind_group, &[]);
        pass.draw(0..3, 0..1);
        uniform_cache.insert((id, brush), (buffer, bind_group));
    }
}

fn bind(device: &RenderDevice, pipeline: &RenderPipeline, bytes: usize) -> (Buffer, BindGroup) {
    let size = bytes as u64;
    let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
    let descriptor = BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
    let buffer = device.create_buffer(&descriptor);
    let layout = pipeline.get_bind_group_layout(0).into();
    let entries = BindGroupEntries::single(buffer.as_entire_binding());
    let bind_group = device.create_bind_group(None, &layout, &entries);
    (buffer, bind_group)
}

fn compile(device: &RenderDevice, wgsl: &str, blend: Option<BlendState>) -> RenderPipeline {
    let source = ShaderSource::Wgsl([include_str!("studio.wgsl"), wgsl].concat().into());
    let module =
        &device.create_and_validate_shader_module(ShaderModuleDescriptor { label: None, source });

    device.create_render_pipeline(&RawRenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: RawVertexState {
            module,
            entry_point: None,
            compilation_options: default(),
            buffers: &[],
        },
        fragment: Some(RawFragmentState {
            module,
            entry_point: None,
            compilation_options: default(),
            targets: &[Some(ColorTargetState { blend, ..FORMAT.into() })],
        }),
        primitive: default(),
        depth_stencil: None,
        multisample: default(),
        multiview_mask: None,
        cache: None,
    })
}

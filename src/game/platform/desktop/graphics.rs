//! Chooses the graphics driver: Vulkan, DirectX 12 or Metal, and failing those OpenGL. Bevy's own choice
//! would give OpenGL no display to draw on.

use std::panic::panic_any;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings, WgpuSettingsPriority};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, RequestAdapterOptions};
use winit::event_loop::OwnedDisplayHandle;

use super::fatal::FatalError;
use crate::game::platform::engine::renderer;

pub fn plugin(app: &mut App) {
    let display = &app.world().resource::<DisplayHandleWrapper>().0;
    // These follow wgpu's environment variables, such as `WGPU_BACKEND`.
    let settings = WgpuSettings::default();
    let allowed = settings.backends.unwrap_or_default();
    let creation = [Backends::PRIMARY, Backends::GL]
        .into_iter()
        .find_map(|backends| block_on(open(backends & allowed, display, &settings)));
    app.add_plugins(renderer(creation.unwrap_or_else(|| panic_any(FatalError::NoGraphicsDriver))));
}

async fn open(
    backends: Backends,
    display: &OwnedDisplayHandle,
    settings: &WgpuSettings,
) -> Option<RenderCreation> {
    let defaults = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, ..defaults });
    let options =
        RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = instance.request_adapter(&options).await.ok()?;
    let required_limits = match settings.priority {
        WgpuSettingsPriority::Functionality => adapter.limits(),
        _ => settings.limits.clone(),
    };
    let descriptor = DeviceDescriptor { required_limits, ..default() };
    let (device, queue) = adapter.request_device(&descriptor).await.ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

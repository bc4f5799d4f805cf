//! Repaints the app's icons for the web, Windows and macOS, in `assets`: `cargo icons`.

use std::error::Error;
use std::fs::File;

use selus::internal::art::{paint_desktop_icon, paint_icon};

/// macOS expects an icon to leave this share of its picture empty on each side.
const MACOS_MARGIN: f32 = 0.1;

fn main() -> Result<(), Box<dyn Error>> {
    for size in [192, 512] {
        let file = File::create(format!("assets/web/icon-{size}.png"))?;
        let mut encoder = png::Encoder::new(file, size, size);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        encoder.write_header()?.write_image_data(&paint_icon(size))?;
    }

    let mut windows = ico::IconDir::new(ico::ResourceType::Icon);
    for size in [16, 24, 32, 48, 256] {
        let image = ico::IconImage::from_rgba_data(size, size, paint_desktop_icon(size, 0.0));
        windows.add_entry(ico::IconDirEntry::encode(&image)?);
    }
    windows.write(File::create("assets/windows/selus.ico")?)?;

    let mut macos = icns::IconFamily::new();
    for size in [32, 128, 256, 512] {
        let rgba = paint_desktop_icon(size, MACOS_MARGIN);
        macos.add_icon(&icns::Image::from_data(icns::PixelFormat::RGBA, size, size, rgba)?)?;
    }
    macos.write(File::create("assets/macos/Selus.icns")?)?;
    Ok(())
}

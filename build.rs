//! Prepares the fonts, whole for the desktop and cut down for the web, the web game's linking, and
//! the Windows program's icon and version.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    {
        let is_for_web = std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
        fonts::write(is_for_web);
        // Cargo cannot tell which files `include_dir` reads.
        println!("cargo::rerun-if-changed=assets/pictures");
        if is_for_web {
            // Or the linker runs every constructor at each call from the page, even to pass one
            // string. They only list Bevy's types for reflection, which the game never asks for.
            println!("cargo::rustc-link-arg-bin=selus=--export=__wasm_call_ctors");
        }
        if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
            add_windows_resources();
        }
    }
}

/// The version is the crate's.
#[cfg(feature = "gui")]
fn add_windows_resources() {
    const ICON: &str = "assets/windows/selus.ico";
    println!("cargo::rerun-if-changed={ICON}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Selus")
        .set("FileDescription", "Selus")
        .compile()
        .expect("the Windows toolchain has a resource compiler");
}

#[cfg(feature = "gui")]
mod fonts {
    use std::{env, fs, path::Path};

    use skrifa::instance::{LocationRef, Size};
    use skrifa::{FontRef, MetadataProvider};

    pub fn write(is_for_web: bool) {
        let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        let keep = |name, contents: &[u8]| {
            fs::write(Path::new(&folder).join(name), contents).expect("OUT_DIR is writable")
        };
        let whole = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
        let cut = whole.map(|font| subset(font).expect("Noto Sans can be subset"));
        for (index, name) in ["regular.ttf", "bold.ttf"].into_iter().enumerate() {
            keep(name, if is_for_web { &cut[index] } else { whole[index] });
        }
        keep("widths.rs", format!("&{:?}", widths(&cut[1])).as_bytes());
    }

    /// Each letter in order, with its width in hundredths of the font's size.
    fn widths(font: &[u8]) -> Vec<(char, u8)> {
        let font = FontRef::new(font).expect("a subset is a font");
        let metrics = font.glyph_metrics(Size::new(100.0), LocationRef::default());
        let letter = |(code, glyph)| {
            Some((char::from_u32(code)?, metrics.advance_width(glyph)?.ceil() as u8))
        };
        font.charmap().mappings().filter_map(letter).collect()
    }

    /// Keeps more than our own texts need, because players type their names.
    fn subset(font: &[u8]) -> Result<Vec<u8>, skera::SubsetError> {
        const LATIN_CYRILLIC_PUNCTUATION: &str =
            "20-7E,A0-17F,218-21B,400-45F,490-4FF,2010-203A,2116,2212";

        let font = FontRef::new(font).expect("Noto Sans is a font");
        let plan = skera::Plan::new(
            &Default::default(),
            &skera::parse_unicodes(LATIN_CYRILLIC_PUNCTUATION)?,
            &font,
            skera::SubsetFlags::SUBSET_FLAGS_NO_HINTING
                | skera::SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
            &skera::parse_tag_list("GSUB")?,
            &skera::parse_tag_list("*")?,
            &skera::parse_tag_list("kern")?,
            &skera::parse_name_ids("*")?,
            &skera::parse_name_languages("*")?,
        );
        skera::subset_font(&font, &plan)
    }
}

//! Cuts the fonts down to the scripts that the game shows.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    for (name, font) in [("regular.ttf", notosans::REGULAR_TTF), ("bold.ttf", notosans::BOLD_TTF)] {
        let folder = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        let subset = subset(font).expect("Noto Sans can be subset");
        std::fs::write(std::path::Path::new(&folder).join(name), subset)
            .expect("OUT_DIR is writable");
    }
}

/// Keeps more than our own texts need, because players type their names.
#[cfg(feature = "gui")]
fn subset(font: &[u8]) -> Result<Vec<u8>, skera::SubsetError> {
    const LATIN_CYRILLIC_PUNCTUATION: &str =
        "20-7E,A0-17F,218-21B,400-45F,490-4FF,2010-203A,2116,2212";

    let font = skrifa::FontRef::new(font).expect("Noto Sans is a font");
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

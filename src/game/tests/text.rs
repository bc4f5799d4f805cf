//! Every language has every message, and the fonts have every letter.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::game::theme::fonts;
use crate::game::theme::words::{Language, Words, say};

fn keys(language: Language) -> BTreeSet<&'static str> {
    let starts = language
        .source()
        .lines()
        .filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
    starts.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

/// The game's code, less its tests.
fn code(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !path.ends_with("tests"))
        .map(|path| if path.is_dir() { code(&path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

#[test]
fn the_code_and_every_language_have_the_same_keys() {
    let english = keys(Language::English);
    for language in Language::ALL {
        assert_eq!(keys(language), english, "{language:?}");
    }
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game"));
    for key in &english {
        assert!(code.contains(&format!("\"{key}\"")), "`{key}` is never used");
    }
    let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let pieces: Vec<&str> = code.split('"').collect();
    for pair in pieces.windows(2) {
        let is_word = pair[1].starts_with(char::is_alphabetic)
            && pair[1].chars().all(|letter| letter.is_ascii_lowercase() || letter == '-');
        let is_key = is_word
            && (pair[1].contains('-') || pair[0].trim_end().ends_with("words,"))
            && !pair[1].ends_with('-')
            && pair[1] != "kebab-case";
        assert!(!is_key || english.contains(pair[1]), "`{}` is missing", pair[1]);
    }
}

#[test]
fn the_fonts_have_every_character_of_every_language() {
    const MADE_BY_CODE: &str = "0123456789–−±~…·\u{a0}";
    for font in [fonts::REGULAR, fonts::BOLD] {
        let face = ttf_parser::Face::parse(font, 0).unwrap();
        let text =
            Language::ALL.into_iter().flat_map(|language| [language.source(), language.own_name()]);
        for letter in
            text.chain([MADE_BY_CODE]).flat_map(str::chars).filter(|&letter| letter != '\n')
        {
            assert!(face.glyph_index(letter).is_some(), "no glyph for {letter:?}");
        }
    }
}

#[test]
fn russian_counts_seeds_in_three_forms() {
    let words = Words::new(Language::Russian);
    let counted =
        [1, 2, 5, 11, 21, 22].map(|seeds| say!(words, "spoken-pit", pit = "a1", seeds = seeds));
    assert_eq!(
        counted,
        [
            "a1, 1 зерно",
            "a1, 2 зерна",
            "a1, 5 зёрен",
            "a1, 11 зёрен",
            "a1, 21 зерно",
            "a1, 22 зерна"
        ]
    );
}

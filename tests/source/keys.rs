//! The code and every language have the same messages.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use selus::internal::ladder::Rival;

use super::sources;

/// Each message's key, and each attribute's as `key.attribute`.
fn keys<'a>(text: &'a str) -> BTreeSet<String> {
    let mut message = "";
    let names = text.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let key = |name: &'a str| match name {
        _ if is_key(name) => {
            message = name;
            Some(name.to_owned())
        }
        _ => name.trim().strip_prefix('.').map(|attribute| format!("{message}.{attribute}")),
    };
    names.filter_map(key).collect()
}

fn is_key(word: &str) -> bool {
    word.split('-').all(|part| !part.is_empty() && part.bytes().all(|it| it.is_ascii_lowercase()))
}

const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

/// With the key of each stop's and each rival's name, as if the code had said it.
fn code() -> String {
    let stops =
        selus::internal::journey::stops().iter().map(|stop| format!("words, \"stop-{}\"", stop.id));
    let rivals = Rival::ALL.map(|rival| format!("words, \"{}\"", rival.word()));
    sources().into_iter().map(|(_, code)| code).chain(stops).chain(rivals).collect()
}

#[test]
fn every_language_has_the_same_keys() {
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text")).unwrap() {
        let path = file.unwrap().path();
        assert_eq!(keys(&fs::read_to_string(&path).unwrap()), keys(ENGLISH), "{path:?}");
    }
}

#[test]
fn every_message_is_used() {
    let code = code();
    for key in keys(ENGLISH).iter().flat_map(|key| key.split('.')) {
        let is_used =
            code.contains(&format!("\"{key}\"")) || ENGLISH.contains(&format!("{{ {key} }}"));
        assert!(is_used, "`{key}` is never used");
    }
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let (code, known) = (code(), keys(ENGLISH));
    let pieces: Vec<&str> = code.split('"').collect();
    for (before, &word) in pieces.iter().zip(&pieces[1..]) {
        let calls = ["words,", ".button(", ".labelled(", ".about("];
        let is_said = word.contains('-') || calls.iter().any(|call| before.trim().ends_with(call));
        let is_stored_name =
            ["rename =", "rename_all ="].iter().any(|it| before.trim().ends_with(it));
        let is_wanted = is_key(word) && is_said && !is_stored_name;
        assert!(!is_wanted || known.contains(word), "`{word}` is missing");
    }
}

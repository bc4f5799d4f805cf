//! The folders import each other in one direction.

use super::sources;

/// A folder may use only those before it. Any mode that is not named has the rank of `modes`.
const ORDER: &str = "frame theme device ui medallions save settings view board sowing hud library \
                     modes modes/haul modes/journey modes/moment modes/play modes/remote modes/game_menu modes/shelf \
                     modes/title platform";

/// The folder that a module lies in, and its place in the order.
fn folder(module: &[String]) -> (String, usize) {
    let name = module[..module.len().min(if module[0] == "modes" { 2 } else { 1 })].join("/");
    let rank = |name: &str| ORDER.split(' ').position(|listed| listed == name);
    let rank = rank(&name).or(rank(&module[0])).unwrap_or_else(|| panic!("`{name}` has no rank"));
    (name, rank)
}

/// The modules of `game` that some code names, as far as their paths are written out.
fn imports(module: &[String], code: &str) -> Vec<Vec<String>> {
    let resolve = |path: &str| {
        let (base, rest) = match path.strip_prefix("crate::game::") {
            Some(rest) => (&module[..0], rest),
            None => (module, path.starts_with("super::").then_some(path)?),
        };
        let base = &base[..base.len() - rest.matches("super::").count()];
        let rest = rest.split("::").filter(|&part| part != "super").map(String::from);
        Some(base.iter().cloned().chain(rest).collect())
    };
    code.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).filter_map(resolve).collect()
}

#[test]
fn each_folder_keeps_to_its_place() {
    // The two modules that only register their folders are left out.
    for (module, code) in sources().iter().filter(|it| !it.0.is_empty() && it.0 != ["modes"]) {
        let (own, own_rank) = folder(module);
        for import in imports(module, code).iter().filter(|import| **import != ["plugin"]) {
            let (other, rank) = folder(import);
            assert!(other == own || rank < own_rank, "{module:?} uses {other}");
        }
        let knows_selus = code.replace("crate::game", "").contains("crate::");
        assert!(own != "ui" || !knows_selus, "{module:?} knows the game");
        let knows_platform =
            ["target_arch", "target_os", "wasm"].iter().any(|it| code.contains(it));
        assert!(own == "platform" || !knows_platform, "{module:?} knows the platform");
    }
}

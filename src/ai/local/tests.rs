use std::sync::atomic::AtomicBool;

use super::*;
use crate::ai::opponent::Opponent;
use crate::ai::testing::random_games;

fn locals(skills: &[u8]) -> impl Iterator<Item = Local> {
    let skills = skills.iter().map(|&tenths| Skill::new(tenths).unwrap());
    skills.flat_map(|skill| Trade::ALL.map(|trade| Local { trade, skill }))
}

#[test]
fn a_local_stays_in_character_and_repeats_itself_under_every_rule_set() {
    let (mut search, stop) = (Search::default(), AtomicBool::new(false));
    for position in random_games(1).flatten().step_by(7) {
        for local in locals(&[0, 15]) {
            let chosen = local.choose(&mut search, &position, 3, Limits::until(&stop));
            let again = local.choose(&mut Search::default(), &position, 3, Limits::until(&stop));
            assert_eq!(chosen, again, "{local} at {position}");
            let played = Preview::of(&position, chosen.unwrap()).unwrap();
            assert!(local.trade.favourites(&position).iter().any(|it| it.pit == played.pit));
            if local.trade == Trade::Farmer {
                assert_eq!(played.captures(), Preview::all(&position).any(|it| it.captures()));
            }
        }
    }
}

#[test]
fn a_local_reads_back_from_a_record_and_from_a_save() {
    for opponent in locals(&[0, 24, 50]).map(Opponent::Local) {
        assert_eq!(Opponent::from_tag(&opponent.tag()), Some(opponent));
        assert_eq!(serde_json::from_value(serde_json::json!(opponent)).ok(), Some(opponent));
    }
    for text in ["weaver", "weaver 51", "weaver -1", "tailor 3", ""] {
        assert_eq!(text.parse::<Local>(), Err(LocalError));
    }
    assert!(serde_json::from_str::<Local>(r#"{"trade": "mason", "skill": 51}"#).is_err());
}

#[test]
fn a_skill_mixes_the_two_levels_around_it_by_its_tenths() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut levels = |tenths| {
        let level = |_| Skill::new(tenths).unwrap().level_for_a_move(&mut rng);
        Vec::from_iter((0..1000).map(level).map(|it| it.map_or(0, |level| level.number())))
    };
    assert!(levels(0).iter().all(|&it| it == 0) && levels(50).iter().all(|&it| it == 5));
    let mixed = levels(24);
    assert!(mixed.iter().all(|it| (2..=3).contains(it)));
    assert!((350..450).contains(&mixed.iter().filter(|&&it| it == 3).count()));
}

use super::*;
use crate::game::library::{Open, ResumeGame};
use crate::game::tests::{Driver, GAME, assert_tour_fits};

/// A driver that reviews the second half of a game, which the AI solves at once.
fn reviewing() -> Driver {
    let (opening, moves) = GAME.split_at(12 * 3);
    let middle = *crate::record::read_text(opening).unwrap().record.position();
    let mut driver = Driver::playing(&format!("[Position \"{middle}\"]\n{moves}")).instant();
    driver.click_and_settle("Review");
    driver
}

#[test]
fn the_review_opens_on_its_summary_and_is_saved() {
    let mut driver = reviewing();
    for told in ["South’s accuracy", "Turning point", "Best move"] {
        driver.assert_says(told);
    }
    driver.assert_shows("Good for South");
    driver.assert_shows("Good for North");
    driver.assert_says("Positions: 12. Judged: 12. Exact: 12.");
    driver.assert_fits();

    let summary = driver.screen();
    let id = driver.game().id;
    let mut driver = driver.restarted();
    assert_eq!(driver.screen(), summary);
    driver.click("Move by move");
    driver.assert_says("Move 1: North played");
    assert_eq!(driver.restarted().screen(), driver.screen());
    driver.act(ResumeGame(id));
    driver.act(OpenReview::Judged);
    assert_eq!((driver.questions(), driver.screen()), (&[][..], summary));
}

#[test]
fn a_stored_review_opens_and_stands_only_for_the_moves_that_it_judged() {
    let mut driver = Driver::with_saves(4);
    let game = driver.library_games().remove(0);
    let mut other = game.clone();
    other.seek(3);
    let pit = other.position().moves().find(|&pit| pit != game.record.moves()[3]).unwrap();
    other.play(pit).unwrap();
    let length = game.length();
    let judged = driver.read(move |mut library: GameLibrary| {
        [&game, &other].map(|it| {
            let analysis = library.load_review(it, 0);
            (0..it.length()).map_while(|ply| analysis.verdict(ply)).count()
        })
    });
    assert_eq!(judged, [length, 3]);
}

#[test]
fn stored_proofs_keep_the_lost_win_at_the_head_of_the_story_with_nothing_left_to_ask() {
    let mut driver = Driver::with_saves(9);
    let id = driver.library_games()[0].id;
    driver.act(ResumeGame(id));
    driver.act(OpenReview::Judged);
    driver.assert_says("Turning point · move 14. You gave away a winning position");
    assert_eq!(driver.questions(), []);
}

#[test]
fn a_mistake_is_shown_with_its_reply_and_the_better_move_can_be_found_or_shown() {
    let mut driver = reviewing();
    let review = driver.front::<Review>().unwrap();
    let session = driver.session();
    let ply = review.summary(&session.game).unwrap().turning_point.unwrap();
    let best = review.verdict(ply).unwrap().best;
    let record = session.game.record.clone();
    let position = *record.position_at(ply);
    let played = record.moves()[ply];

    driver.choose("Turning point");
    driver.settle();
    assert_eq!(driver.game().record.moves()[ply], played);
    assert!(driver.game().ply() > ply + 1, "the reply is sown too");
    driver.assert_status_in_sight();

    for (button, pit, said) in
        [("Let me try", played, "Try another"), ("Try another", best, "Yes, that is it")]
    {
        driver.click(button);
        assert_eq!((driver.position(), driver.preview()), (position, None));
        driver.click_and_settle(&pit.to_string());
        driver.assert_says(said);
    }
    driver.click("Show better");
    assert_eq!(driver.preview().unwrap().pit, best);
    driver.settle();
    assert_eq!(driver.position(), position.play(best).unwrap());
    driver.assert_says("This was better");
    driver.assert_status_in_sight();

    driver.click_each(&["Done", "Move by move"]);
    assert_eq!((driver.game().ply(), driver.preview().unwrap().pit), (ply, best));
    driver.assert_status_in_sight();
    driver.act(PlayFromHere(None));
    assert!(driver.game().person_and_opponent().is_some());
    let lengths = Vec::from_iter(driver.library_games().iter().map(|game| game.length()));
    assert_eq!(lengths, [ply, 11]);
}

#[test]
fn a_study_plays_on_from_the_better_move() {
    let mut driver = reviewing();
    driver.choose("Turning point");
    driver.settle();
    driver.click_and_settle("Show better");
    let better = driver.position();
    driver.click("Play on");
    assert!(driver.views().shows_running() && driver.game().person_and_opponent().is_some());
    assert!(
        (0..=driver.game().length()).any(|ply| *driver.game().record.position_at(ply) == better)
    );
}

#[test]
fn the_move_list_steps_with_a_sowing_and_leaves_the_game_alone() {
    let mut driver = Driver::playing("f1 a3 e1 f3");
    driver.click_each(&["Menu", "Moves", "All moves", "1.\u{a0}f1"]);
    driver.rest();
    driver.click("Next move");
    assert!(driver.is_sowing());
    assert_eq!(driver.moves(), "f1 a3");
    driver.click("Close");
    assert_eq!(driver.moves(), "f1 a3 e1 f3");
}

#[test]
fn the_move_list_takes_in_a_move_that_is_made_behind_it() {
    let mut driver = Driver::playing("#north=1");
    driver.click_each(&["a1", "Menu", "Moves"]);
    driver.settle();
    driver.assert_says("Move 1 of 2.");
}

#[test]
fn the_list_and_the_review_fit() {
    let [moves, judged] = [OpenReview::Moves, OpenReview::Judged].map(Into::into);
    assert_tour_fits([Open::text(GAME).into(), moves, panel::AllMovesMenu.into(), judged]);
}

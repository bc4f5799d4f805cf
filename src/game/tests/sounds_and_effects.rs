//! The sounds, vibrations, effects and scores that go with a move and with a game's end.

use std::sync::Mutex;
use std::time::Duration;

use bevy::prelude::*;

use super::{ALMOST_WON, Driver};
use crate::game::board::{
    Callout, Captions, Daisy, Effect, EffectKind, Groove, Highlight, Layout, MotionProgress, Popup,
    PopupPlace, Ring, Seat, Weg,
};
use crate::game::device::Device;
use crate::game::hud::ScoreDisplay;
use crate::game::modes::PlayCommand;
use crate::game::platform::audio::Audio;
use crate::game::settings::Setting;
use crate::game::theme::PlaySound;
use crate::game::theme::palette;
use crate::game::ui::ScreenItems;
use crate::game::view::CloseView;
use crate::rules::{Pit, PitSet, Side};
use crate::sound::Sound;

/// From d2 it takes the last seed of a weg, and from a1 it relays.
const LAST_OF_A_WEG: &str = "0,2,0,0,1n,0/0,0,0,2,0,0/2,0,1,0,0,0 24-22 s - 0";

/// From e2, seven laps end in a capture.
const SEVEN_LAPS: &str = "f1 a3 f2 a2 d1 b3";

impl Driver {
    /// Plays a pit, and gives the messages that are sent until the board rests.
    fn watch<M: Message + Clone>(&mut self, pit: &str) -> Vec<M> {
        let mut cursor = self.get::<Messages<M>>().get_cursor_current();
        let mut seen = Vec::new();
        self.set_frame_time(Duration::from_millis(25));
        self.click(pit);
        self.until("the end of the sowing", |driver| {
            seen.extend(cursor.read(driver.get()).cloned());
            !driver.is_sowing() && !driver.session().phase().is_result_due()
        });
        seen
    }

    fn hover_over(&mut self, pit: &str) {
        let centre = self.centre(pit);
        self.hover(centre);
        self.frames(2);
    }

    pub fn score_display(&mut self, seat: Seat) -> ScoreDisplay {
        self.read(move |all: Query<&ScoreDisplay>| {
            *all.iter().find(|score| score.seat == seat).unwrap()
        })
    }
}

#[test]
fn each_step_has_its_own_sound_and_a_seeds_sound_depends_on_where_it_falls() {
    use Sound::*;
    for (board, pit, sounds) in [
        (LAST_OF_A_WEG, "a1", &[Lift, Wood, Seeds(1), Relay(2), Wood, Wood][..]),
        ("#v=1", "a1", &[Lift, Seeds(3), Seeds(3), Seeds(3), Sound::Weg]),
        (LAST_OF_A_WEG, "d2", &[Lift, Wood, Straw, Capture(1), Seeds(24), WegCleared]),
    ] {
        let heard = Driver::playing(board).watch::<PlaySound>(pit);
        let heard = Vec::from_iter(heard.iter().map(|play| play.0).take(sounds.len()));
        assert_eq!(heard, sounds);
    }
}

#[test]
fn a_chain_of_captures_grows() {
    let mut driver = Driver::playing("0,2,0,0,9n,0/0,0,0,2,3,0/2,0,0,0,0,0 18-18 s - 0");
    for (link, pit) in (1..).zip(["d2", "e2"]) {
        let effects = driver.watch::<Effect>(pit);
        let mut kinds = effects.iter().map(|effect| &effect.1);
        assert!(
            kinds.any(|kind| matches!(kind, EffectKind::Capture { size, .. } if *size == link))
        );
    }
}

#[test]
fn a_phone_vibrates_until_that_is_turned_off() {
    static PULSES: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    let mut driver = Driver::playing("#v=1");
    driver.app.world_mut().resource_mut::<Device>().vibrate =
        Some(|pulses| PULSES.lock().unwrap().extend(pulses));
    driver.watch::<PlaySound>("a1");
    driver.act(Setting::ToggleVibration);
    driver.watch::<PlaySound>("f3");
    assert_eq!(*PULSES.lock().unwrap(), [Sound::Lift.pulses(), Sound::Weg.pulses()].concat());
}

#[test]
fn the_score_adds_the_wegs_to_the_barn_and_shows_a_previewed_gain() {
    let mut driver = Driver::playing("0,2,0,0,5n,0/0,0,0,2,0,0/2,0,0,0,0,6s 17-20 s - 0");
    driver.hover_over("d2");
    let [near, far] = [Seat::Near, Seat::Far].map(|seat| driver.score_display(seat));
    assert_eq!([(near.total, near.gain), (far.total, far.gain)], [(Some(23), 2), (Some(25), -1)]);
}

#[test]
fn a_preview_leaves_its_route_drawn_and_accounts_for_its_laps_and_its_whole_gain() {
    let mut driver = Driver::playing(SEVEN_LAPS);
    driver.hover_over("e2");
    assert_eq!(driver.score_display(Seat::Near).gain, 6);
    driver.assert_shows("7 handfuls · Capture, and move again");
    let texts = driver.read(|texts: Query<(&Text, &ChildOf)>, fills: Query<&BackgroundColor>| {
        Vec::from_iter(
            texts
                .iter()
                .map(|(text, pill)| (text.0.clone(), fills.get(pill.0).ok().map(|it| it.0))),
        )
    });
    let gains =
        texts.iter().filter(|(_, fill)| *fill == Some(palette::for_drawing(Seat::Near.colour())));
    assert_eq!(
        gains
            .map(|(text, _)| text.trim_start_matches("Capture ").parse::<u8>().unwrap())
            .sum::<u8>(),
        6
    );
    let is_pick_up = |it: &&Highlight| it.ring == Some(Ring::PickUp(Side::South));
    let pick_ups =
        driver.read(move |pits: Query<&Highlight>| pits.iter().filter(is_pick_up).count());
    assert_eq!(pick_ups, 6);

    let mut driver = Driver::playing("#v=1");
    driver.hover_over("a1");
    driver.rest();
    assert_eq!(lit_grooves(&mut driver), ["b1", "c1", "d1"]);
}

/// The pits to which a lit groove leads, in sowing order from a1.
fn lit_grooves(driver: &mut Driver) -> Vec<String> {
    let lit = driver.read(|grooves: Query<(&Groove, &Visibility)>| {
        let lit = grooves.iter().filter(|(_, it)| **it != Visibility::Hidden);
        lit.map(|(it, _)| it.to).collect::<PitSet>()
    });
    lit.map(|pit| pit.to_string()).collect()
}

#[test]
fn every_lap_of_the_computers_move_stays_drawn_until_the_player_previews() {
    let mut driver = Driver::playing("#north=3&moves=f1a3f2a2d1b3");
    let reply = driver.game().last_move().unwrap();
    let route: PitSet = reply.laps().flat_map(|lap| lap.pits()).collect();
    assert!(reply.lap_count > 1);
    assert_eq!(lit_grooves(&mut driver), Vec::from_iter(route.map(|pit| pit.to_string())));
    driver.hover_over("d1");
    assert_eq!(lit_grooves(&mut driver), ["e1"]);
}

#[test]
fn only_the_seed_that_wins_falls_slowly_in_a_short_move() {
    let winning = "#north=1&position=0,0,0,1,0,4n/0,0,0,1,0,0/1,1,0,0,0,0+26-20+s+-+0";
    let effects = |link, pit| {
        let kinds = Driver::playing(link).watch::<Effect>(pit).into_iter().map(|it| it.1);
        kinds.filter(|it| matches!(it, EffectKind::Suspense { .. } | EffectKind::Win(_))).count()
    };
    assert_eq!([effects(winning, "d2"), effects(LAST_OF_A_WEG, "c1")], [2, 0]);
}

#[test]
fn a_new_weg_is_called_out_unless_it_opens_the_game() {
    let callouts = |link, pit| {
        Vec::from_iter(Driver::playing(link).watch::<Callout>(pit).into_iter().map(|it| it.text))
    };
    assert_eq!(callouts("#v=1&moves=f1a3", "e2"), ["Weg! A new basket"]);
    assert_eq!(callouts("#v=1", "f1"), [""; 0]);
}

#[test]
fn a_long_relay_builds_and_pays_each_toll_to_its_owner() {
    let mut driver = Driver::playing(SEVEN_LAPS);
    let before = driver.position();
    let effects = driver.watch::<Effect>("e2");
    let laps = effects
        .iter()
        .filter_map(|it| if let EffectKind::Relay { lap, .. } = it.1 { Some(lap) } else { None });
    assert!(laps.eq(2..=7));
    let has = |wanted: fn(&EffectKind) -> bool| effects.iter().filter(|it| wanted(&it.1)).count();
    assert_eq!(has(|it| matches!(it, EffectKind::Suspense { .. })), 1);
    assert_eq!(has(|it| matches!(it, EffectKind::LongRelay { laps: 7, .. })), 1);
    let tolls = |side| {
        effects.iter().filter(|it| it.0 == side && matches!(it.1, EffectKind::Toll(_))).count()
    };
    let grown =
        |side| usize::from(driver.position().score().of(side).wegs - before.score().of(side).wegs);
    // The capture takes one of North's seeds back out.
    assert_eq!(
        (tolls(Side::South), tolls(Side::North)),
        (grown(Side::South), grown(Side::North) + 1)
    );
}

#[test]
fn an_ordinary_move_stays_calm_and_reduced_motion_shows_no_popup() {
    let popups = |driver: &mut Driver, pit| {
        let mut seen = Vec::new();
        driver.set_frame_time(Duration::from_millis(50));
        driver.click(pit);
        driver.until("the end of the move", |driver| {
            seen.extend(
                driver.read(|all: Query<&Popup>| Vec::from_iter(all.iter().map(|it| it.place))),
            );
            !driver.is_sowing()
        });
        seen
    };
    assert_eq!(popups(&mut Driver::playing(LAST_OF_A_WEG), "c1"), []);
    let seen = popups(&mut Driver::playing(SEVEN_LAPS), "e2");
    assert!(
        seen.contains(&PopupPlace::Hand(Side::South))
            && seen.contains(&PopupPlace::Edge(Side::South, 0))
    );
    let mut still = Driver::playing(SEVEN_LAPS);
    still.act(Setting::ReducedMotion(true));
    assert_eq!(popups(&mut still, "e2"), []);
}

#[test]
fn after_a_plain_win_the_wegs_pour_into_the_barns_and_the_scores_stay() {
    let mut driver = Driver::playing(ALMOST_WON);
    driver.set_frame_time(Duration::from_millis(40));
    driver.click("a1");
    driver.until("the count", |driver| driver.session().phase().is_counted());
    let total = driver.position().score().of(Side::South).total();
    driver.until("the result", |driver| {
        assert_eq!(driver.score_display(Seat::Near).total, Some(total));
        driver.screen().contains("Review")
    });
    driver.rest();
    assert_eq!(driver.count::<Weg>(), 0);

    driver.act(PlayCommand::Undo);
    driver.rest();
    assert!(driver.count::<Weg>() > 0);
    driver.assert_board_matches_game();
}

#[test]
fn the_music_plays_at_home_and_on_the_map_and_has_its_own_switch() {
    let gain = |driver: &mut Driver| driver.read(|mut audio: Audio| audio.new_music_gain());
    let mut driver = Driver::new();
    assert_eq!(gain(&mut driver), Some(1.0));
    driver.choose("Journey");
    assert_eq!(gain(&mut driver), Some(1.0));
    driver.act(Setting::ToggleMusic);
    assert_eq!(gain(&mut driver), None);
    assert_eq!(gain(&mut Driver::playing("#v=1")), None);
}

#[test]
fn a_win_is_celebrated_and_a_loss_is_not() {
    let celebrates = |link: &str| {
        let mut driver = Driver::playing(link);
        let is_celebrated = driver.watch::<PlaySound>("a1").iter().any(|it| it.0 == Sound::Win);
        assert!(driver.game().is_over());
        assert_eq!(driver.count::<Daisy>() > 0, is_celebrated);
        driver.click("Undo");
        assert_eq!(driver.count::<Daisy>(), 0);
        is_celebrated
    };
    let last_seed =
        |barns| format!("#north=1&position=0,0,4n,0,0,0/0,0,0,0,0,0/1,5s,0,0,0,0+{barns}+s+-+0");
    assert_eq!([celebrates(&last_seed("22-22")), celebrates(&last_seed("20-24"))], [true, false]);
}

#[test]
fn daisies_fall_at_a_win_and_lie_still_for_a_player_who_comes_back_to_it() {
    let are_falling = |driver: &mut Driver| {
        driver.until("the daisies", |driver| driver.count::<Daisy>() > 0);
        driver.read(|all: Query<&MotionProgress, With<Daisy>>| all.iter().any(|it| it.0 < 1.0))
    };
    let last_seed = "#north=1&position=0,0,4n,0,0,0/0,0,0,0,0,0/1,5s,0,0,0,0+22-22+s+-+0";
    let mut driver = Driver::playing(last_seed);
    driver.click("a1");
    assert!(are_falling(&mut driver));
    driver.until("the result", |driver| driver.screen().contains("Review"));
    driver.click("Review");
    assert_eq!(driver.count::<Daisy>(), 0);
    driver.act(CloseView);
    assert!(!are_falling(&mut driver));
}

#[test]
fn the_result_covers_none_of_the_board() {
    let mut driver = Driver::playing(&format!("{ALMOST_WON}a1")).instant();
    driver.assert_says("Review");
    for (width, height) in super::fit::WINDOWS {
        driver.resize(width, height);
        driver.frames(2);
        let Layout { board, viewport, .. } = *driver.get::<Layout>();
        let board = Rect { min: board.min * viewport.scale, max: board.max * viewport.scale };
        let buttons =
            driver.get::<ScreenItems>().controls().filter(|(_, control)| !control.is_hotspot());
        let buttons =
            Vec::from_iter(buttons.map(|(button, control)| (button, control.name.clone())));
        for (button, name) in buttons {
            assert!(driver.rect(button).intersect(board).is_empty(), "{name} at {width}×{height}");
        }
    }
}

#[test]
fn the_result_has_its_place_from_its_first_frame() {
    let mut driver = Driver::playing(ALMOST_WON);
    driver.set_frame_time(Duration::from_millis(200));
    driver.click("a1");
    driver.until("the result", |driver| driver.screen().contains("Review"));
    let first = (driver.find("Review"), driver.centre("Review"));
    driver.frames(5);
    assert_eq!((driver.find("Review"), driver.centre("Review")), first);
}

#[test]
fn a_pit_is_named_only_while_a_text_names_it_or_by_the_setting() {
    let mut driver = Driver::playing("a1 a3");
    let named = |driver: &Driver| Vec::from_iter(driver.get::<Captions>().named);
    assert_eq!(named(&driver), []);
    driver.click_each(&["Menu", "Moves"]);
    driver.assert_says("played a3");
    assert!(named(&driver).contains(&"a3".parse().unwrap()));
    driver.click("Close");
    assert_eq!(named(&driver), []);
    driver.act(Setting::ToggleCoordinates);
    assert_eq!(named(&driver).len(), Pit::COUNT);
}

//! A choice that the player has made is not lost to another window or to a backup.

use bevy::input::keyboard::Key;

use super::Driver;
use crate::ai::opponent::Opponent;
use crate::game::library::StorageMenu;
use crate::game::settings::{GameOption, Length, NewGameForm, Setting, Settings, Speed};
use crate::game::ui::Action;

fn choosing(level: u8, length: Length) -> Driver {
    let mut driver = Driver::new();
    driver.act(GameOption::Opponent(Opponent::Level(level.try_into().unwrap())));
    driver.act(GameOption::Length(length));
    driver
}

#[test]
fn a_backup_replaces_no_choice_that_is_stored_in_two_fields() {
    let mut other = choosing(4, Length::Conquest);
    other.act(Setting::ToggleMute);
    other.act(StorageMenu);
    other.click("Save a backup");
    let backup = other.exported();

    let mut driver = choosing(1, Length::TwoGames);
    driver.act(Setting::Volume(4));
    let chosen = driver.choices();
    driver.open_file(backup.clone());
    assert_eq!(driver.restarted().choices(), chosen);

    let mut changed_back = choosing(1, Length::TwoGames);
    changed_back.act(GameOption::Length(Length::OneGame));
    let mut changed_back = changed_back.restarted();
    changed_back.open_file(backup.clone());
    assert_eq!(changed_back.get::<NewGameForm>().length(), Length::OneGame);

    let mut stored = Driver::with_saves(8);
    stored.open_file(backup.clone());
    assert_eq!(
        (stored.get::<NewGameForm>().length(), stored.get::<Settings>().muted),
        (Length::OneGame, true)
    );

    let mut fresh = Driver::new();
    fresh.open_file(backup);
    assert_eq!(fresh.restarted().choices(), other.choices());
}

#[test]
fn two_windows_keep_each_others_choices() {
    let mut first = Driver::new();
    let mut second = first.restarted();
    first.act(Setting::Speed(Speed::Fast));
    second.press(Key::Character("m".into()));
    second.assert_says("Sound off");
    first.refocus();
    for driver in [&first, &second, &first.restarted()] {
        let settings = driver.get::<Settings>();
        assert_eq!((settings.speed, settings.muted), (Speed::Fast, true));
    }
}

#[test]
fn the_first_choice_to_be_saved_leaves_all_others_at_their_defaults() {
    for choice in [Action::from(Setting::ToggleMute), GameOption::ToggleFaceToFace.into()] {
        let mut driver = Driver::new();
        driver.act(choice);
        assert_eq!(driver.restarted().choices(), driver.choices());
    }
}

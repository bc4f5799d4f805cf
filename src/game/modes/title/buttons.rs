//! The title screen's buttons: one main button, three other ways to play, and the rest.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::Layout;
use crate::game::library::{GameLibrary, PastGames, ResumeGame};
use crate::game::medallions::Medallions;
use crate::game::modes::first_game::{BeginLearning, TipsSeen};
use crate::game::modes::game_menu::ToolsMenu;
use crate::game::modes::haul::Streak;
use crate::game::modes::journey::{JourneyProgress, OpenMap};
use crate::game::modes::lessons::LessonsMenu;
use crate::game::modes::play::NewGameMenu;
use crate::game::modes::puzzles::PlayRun;
use crate::game::modes::remote::{FriendMenu, game_button, title_screen_games};
use crate::game::modes::rules_pages::OpenRules;
use crate::game::modes::shelf::ShelfMenu;
use crate::game::save::SaveFailure;
use crate::game::settings::{NewGameForm, SettingsMenu};
use crate::game::theme::{Shape, Words, palette, say};
use crate::game::ui::element::{Element, column, nothing, picture, row, text};
use crate::game::ui::widgets::{
    self, BODY, LEAD, SMALL, TINY, grid, note, portrait_button, pressable,
};
use crate::game::ui::{Action, Card, add_menu};
use crate::game::view::{OpenHaul, PlayNextRival};
use crate::ladder::Mood;

/// The panel width from which every button is shown, and none is left to the More menu.
const FULL_WIDTH: f32 = 940.0;

#[derive(Event, Clone, Debug, PartialEq)]
struct MoreMenu;

/// A system parameter that makes the title screen's buttons.
#[derive(SystemParam)]
pub struct TitleButtons<'w> {
    pub words: Res<'w, Words>,
    medallions: Res<'w, Medallions>,
    form: Res<'w, NewGameForm>,
    tips_seen: Res<'w, TipsSeen>,
    progress: Res<'w, JourneyProgress>,
    streak: Streak<'w>,
    save_failure: Res<'w, SaveFailure>,
    library: GameLibrary<'w>,
}

pub fn plugin(app: &mut App) {
    add_menu(app, more_card);
}

/// What the More menu holds. A wide screen has room to show it all at once.
fn other_entries(form: &NewGameForm) -> [(Shape, &'static str, Action); 6] {
    [
        (Shape::Plus, "new-game", NewGameMenu.into()),
        (Shape::Cap, "lessons", LessonsMenu.into()),
        (Shape::Book, "rules", OpenRules(form.rules, 0).into()),
        (Shape::Clock, "past-games", PastGames(0).into()),
        (Shape::Sliders, "settings", SettingsMenu.into()),
        (Shape::Spanner, "tools", ToolsMenu.into()),
    ]
}

fn more_card(_: In<MoreMenu>, words: Res<Words>, form: Res<NewGameForm>) -> Card {
    let tiles = other_entries(&form).map(|(icon, key, action)| words.tile(icon, key, action));
    Card { title: say!(words, "more"), width: 420.0, body: vec![grid(3, tiles)], ..default() }
}

impl TitleButtons<'_> {
    pub fn rows(&mut self, layout: &Layout) -> Vec<Element> {
        let main = self.main_row();
        let remote_games = self.remote_games_row(layout);
        let words = &self.words;
        let failure = self.save_failure.in_brief(words);
        let failure =
            failure.map_or_else(nothing, |text| note(text).tint(palette::CORAL).centred());
        let bulb = picture(Shape::Bulb, 15.0, palette::CREAM);
        let puzzles = words.button("puzzle-run", PlayRun).with_icon(bulb).bold();
        let mut links = vec![puzzles, self.record_button()];
        if layout.is_wide() && layout.panel.width() >= FULL_WIDTH {
            links.extend(
                other_entries(&self.form).map(|(_, key, action)| words.button(key, action)),
            );
        } else {
            links.push(words.button("more", MoreMenu));
        }
        let links = links.into_iter().map(Element::quiet);
        if !layout.is_wide() {
            let links = row(links.map(Element::compact));
            let rows = [remote_games, main, grid(3, self.play_buttons(SMALL)), links, failure];
            return rows.map(|row| narrowed(row, 520.0)).into();
        }
        let main = main.equal_share().style(|node| node.flex_grow = 2.4);
        let play = self.play_buttons(BODY).map(Element::equal_share);
        let play = row([main].into_iter().chain(play)).gap(8.0);
        [remote_games, play, row(links), failure].map(|row| narrowed(row, FULL_WIDTH)).into()
    }

    /// A button for each game with a remote friend. Those that do not fit are in the friend menu.
    fn remote_games_row(&mut self, layout: &Layout) -> Element {
        let ids = title_screen_games(&mut self.library);
        let room = if layout.is_wide() { 5 } else { 3 };
        let shown = if ids.len() > room { room - 1 } else { ids.len() };
        let width = layout.panel.width().min(520.0) / ids.len().clamp(1, 3) as f32;
        let button = |&id| Some(game_button(&self.words, self.library.game(id)?, width));
        let mut buttons = Vec::from_iter(ids[..shown].iter().filter_map(button));
        let more = say!(self.words, "more-games", games = ids.len() - shown);
        buttons.extend((shown < ids.len()).then(|| widgets::button(more, FriendMenu).compact()));
        let narrow = |button: Element| button.equal_share().style(|node| node.max_width = px(260));
        let buttons = buttons.into_iter().map(narrow);
        if ids.is_empty() { nothing() } else { row(buttons).gap(6.0).centred() }
    }

    /// The next rival, beside any game that can be continued. A newcomer has only one way on.
    fn main_row(&mut self) -> Element {
        let unfinished = self.library.next_to_play();
        let entries = self.library.entries();
        let remote = self.library.active_remote_games();
        let is_latest =
            unfinished == entries.iter().map(|it| it.id).find(|id| !remote.contains(id));
        let resume = unfinished.map(|id| self.words.button("continue", ResumeGame(id)).large());
        if self.tips_seen.is_newcomer(self.library.results()) {
            return resume
                .unwrap_or_else(|| self.words.button("play", BeginLearning).large())
                .primary();
        }
        let mut rival = self.rival_button();
        let Some(resume) = resume else {
            rival.children.push(text(say!(self.words, "play"), LEAD).rigid());
            return rival.primary();
        };
        let rival = rival.gap(6.0).style(|node| node.padding.right = px(8));
        let both = if is_latest { [resume.primary(), rival] } else { [resume, rival.primary()] };
        row(both.map(|button| button.style(|node| node.flex_grow = 1.0))).gap(6.0)
    }

    fn rival_button(&self) -> Element {
        let rival = self.tips_seen.next_rival(self.library.results());
        let portrait = self.medallions.portrait(rival, Mood::Calm, 46.0);
        let above = say!(self.words, "next-rival");
        portrait_button(portrait, above, self.words.rival_name(rival), PlayNextRival)
    }

    /// The button that opens the record. Once the player has a rating above 0, it shows that.
    fn record_button(&self) -> Element {
        let results = self.library.results();
        let rating = results.rating().points();
        if !results.has_rated_game() || rating == 0 {
            return self.words.button("record", ShelfMenu);
        }
        let rating = say!(self.words, "your-rating", rating);
        let star = picture(Shape::Star, 15.0, palette::AMBER);
        widgets::button(rating, ShelfMenu).with_icon(star).bold().tint(palette::AMBER)
    }

    fn play_buttons(&self, size: u8) -> [Element; 3] {
        let words = &self.words;
        let next_stop = self.progress.next_stop().map(|stop| words.stop_name(stop));
        let next_stop = next_stop.unwrap_or_else(|| say!(words, "map"));
        let friend_ways = say!(words, "friend-ways");
        [
            play_button(say!(words, "journey"), next_stop, None, size, OpenMap),
            play_button(say!(words, "with-friend"), friend_ways, None, size, FriendMenu),
            self.haul_button(size),
        ]
    }

    /// It has a dot while today's haul waits, and a tick once that is done.
    fn haul_button(&self, size: u8) -> Element {
        let words = &self.words;
        let (mark, state) = match self.streak.is_today_done() {
            true => (picture(Shape::Tick, 10.0, palette::AMBER), say!(words, "daily-done")),
            false => (picture(Shape::Disc, 9.0, palette::LEAF), say!(words, "daily-new")),
        };
        let name = say!(words, "daily");
        let action = OpenHaul(self.streak.haul_to_play());
        match self.streak.days() {
            0 => play_button(name, state, Some(mark), size, action),
            days => {
                let streak = say!(words, "streak", days);
                let spoken = format!("{name}. {streak}. {state}");
                play_button(name, streak, Some(mark), size, action).named(spoken)
            }
        }
    }
}

/// A way to play, over a small line that may begin with a mark.
fn play_button(
    name: String,
    detail: String,
    mark: Option<Element>,
    size: u8,
    action: impl Into<Action>,
) -> Element {
    let spoken = format!("{name}. {detail}");
    let detail = row(mark.into_iter().chain([text(detail, TINY).tint(palette::SAND).centred()]));
    let face = column([text(name, size).bold().centred(), detail.gap(3.0)]).centred();
    let button = pressable(face.padding(2.0, 4.0), spoken, action).rounded(16.0);
    button.style(|node| node.min_height = px(54))
}

fn narrowed(line: Element, width: f32) -> Element {
    line.style(|node| {
        node.width = percent(100);
        node.max_width = px(width);
        node.align_self = AlignSelf::Center;
    })
}

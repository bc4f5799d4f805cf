//! A rival's card: how they play, and how the player has done against them.

use bevy::prelude::*;

use crate::game::library::{Results, WinCount};
use crate::game::medallions::Medallions;
use crate::game::theme::{Words, say};
use crate::game::ui::Card;
use crate::game::ui::element::{column, row, text};
use crate::game::ui::widgets::{BODY, note};
use crate::game::view::PlayRival;
use crate::ladder::{Mood, Rival};

/// Opens a rival's card.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct RivalMenu(pub Rival);

pub fn card(
    In(RivalMenu(rival)): In<RivalMenu>,
    words: Res<Words>,
    medallions: Res<Medallions>,
    results: Res<Results>,
) -> Card {
    let mut lines = vec![
        text(say!(words, "rating", rating = rival.rating()), BODY).bold(),
        text(words.about_rival(rival), BODY),
    ];
    let count @ WinCount { won, helped, drawn, lost } = results.against(rival);
    if count != WinCount::default() {
        lines.push(note(say!(words, "results", won, helped, drawn, lost)));
    }
    let portrait = medallions.portrait(rival, Mood::Calm, 96.0);
    let body = vec![row([portrait, column(lines).gap(4.0).stretch()]).gap(14.0)];
    let footer = vec![words.button("play", PlayRival(rival)).primary()];
    Card { title: words.rival_name(rival), width: 440.0, body, footer, ..default() }
}

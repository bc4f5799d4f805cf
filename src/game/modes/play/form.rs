//! The New game form.

use bevy::prelude::*;

use super::start::Begin;
use crate::ai::advisor::is_unbeatable;
use crate::game::modes::set_up::OpenSetUp;
use crate::game::settings::Order::{ByLot, First, Second};
use crate::game::settings::{NAME_LENGTH, Setting, Settings, choices};
use crate::game::theme::{Words, palette, say};
use crate::game::ui::element::{Element, nothing};
use crate::game::ui::widgets::{field, grid, note, switch};
use crate::game::ui::{Card, Forms, Typed, add_menu};
use crate::record::Level;
use crate::rules::{Position, Side};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct NewGameMenu;

#[derive(Event, Clone, Debug, PartialEq)]
struct NameField(Side);

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    app.add_observer(type_name);
}

fn type_name(typed: On<Typed>, mut form: ResMut<Settings>) {
    let Some(&NameField(side)) = typed.field.get() else { return };
    form.names[side] = typed.text.chars().filter(|it| !it.is_control()).take(NAME_LENGTH).collect();
}

fn card(_: In<NewGameMenu>, forms: Forms, form: Res<Settings>) -> Card {
    let words = &forms.words;
    let mut body = Vec::from(choices::opponent(&forms, &form));
    body.push(if form.against_friend {
        let label = |side| say!(words, "name-of", side = words.side_name(side));
        let names = Side::BOTH.map(|side| field(label(side), &form.names[side], NameField(side)));
        let across =
            switch(say!(words, "face-to-face"), form.face_to_face, Setting::ToggleFaceToFace);
        forms.labelled("players", [grid(2, names), across])
    } else {
        let orders = [("order-first", First), ("order-second", Second), ("order-lot", ByLot)];
        let warning = unbeatable_warning(words, &form).unwrap_or_else(nothing);
        forms.labelled("order", [forms.one_of(form.order, orders, Setting::Order), warning])
    });
    body.extend(choices::rules(&forms, form.rules, Setting::Rules));
    let series = switch(say!(words, "series-switch"), form.series, Setting::ToggleSeries);
    body.push(forms.labelled("series", [series]));
    let start = words.button("start", Begin::FromForm).primary();
    let footer = vec![words.button("set-up", OpenSetUp::FromForm), start];
    Card { title: say!(words, "new-game"), width: 680.0, keeps_still: true, body, footer }
}

/// Said only where it is proved.
fn unbeatable_warning(words: &Words, form: &Settings) -> Option<Element> {
    let wins = |&side: &Side| is_unbeatable(&Position::start(form.rules), side);
    let (losing, order) = match Side::BOTH.into_iter().find(wins)? {
        _ if form.level != Level::STRONGEST => return None,
        Side::South => (Second, "first"),
        Side::North => (First, "second"),
    };
    let key = if form.order == losing { "unbeatable-now" } else { "unbeatable-sometimes" };
    Some(note(say!(words, key, order)).tint(palette::CORAL))
}

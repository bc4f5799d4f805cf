//! The New game form.

use bevy::prelude::*;

use super::start::Begin;
use crate::ai::advisor::is_unbeatable;
use crate::ai::opponent::Opponent;
use crate::game::modes::set_up::OpenSetUp;
use crate::game::settings::Order::{ByLot, First, Second};
use crate::game::settings::{NAME_LENGTH, Setting, Settings, choices};
use crate::game::theme::{Words, palette, say};
use crate::game::ui::element::{Element, nothing};
use crate::game::ui::widgets::{entry, field, grid, note, switch};
use crate::game::ui::{Card, Forms, Typed, add_menu, add_menu_memory};
use crate::rules::{Position, Rules, Side};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct NewGameMenu;

#[derive(Event, Clone, Debug, PartialEq)]
struct NameField(Side);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Unfold;

#[derive(Resource, Default)]
struct Unfolded(bool);

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    add_menu_memory::<Unfolded>(app);
    app.add_observer(|_: On<Unfold>, mut unfolded: ResMut<Unfolded>| unfolded.0 = true);
    app.add_observer(type_name);
}

fn type_name(typed: On<Typed>, mut form: ResMut<Settings>) {
    let Some(&NameField(side)) = typed.field.get() else { return };
    form.names[side] = typed.text.chars().filter(|it| !it.is_control()).take(NAME_LENGTH).collect();
}

fn card(_: In<NewGameMenu>, forms: Forms, form: Res<Settings>, unfolded: Res<Unfolded>) -> Card {
    let words = &forms.words;
    let mut body = Vec::from(choices::opponent(&forms, &form));
    if form.against_friend {
        let label = |side| say!(words, "name-of", side = words.side_name(side));
        let names = Side::BOTH.map(|side| field(label(side), &form.names[side], NameField(side)));
        let across =
            switch(say!(words, "face-to-face"), form.face_to_face, Setting::ToggleFaceToFace);
        body.push(forms.labelled("players", [grid(2, names), across]));
    }
    let [game, opening, wegs] = choices::rules(&forms, form.rules, Setting::Rules);
    body.push(game);
    let mut footer = vec![words.button("start", Begin::FromForm).primary()];
    if unfolded.0 {
        let orders = [("order-first", First), ("order-second", Second), ("order-lot", ByLot)];
        let order = forms.labelled("order", [forms.one_of(form.order, orders, Setting::Order)]);
        let series = switch(say!(words, "series-switch"), form.series, Setting::ToggleSeries);
        body.extend([
            if form.against_friend { nothing() } else { order },
            opening,
            wegs,
            forms.labelled("series", [series]),
        ]);
        footer.insert(0, words.button("set-up", OpenSetUp::FromForm));
    } else {
        body.push(entry(
            say!(words, "more-options"),
            folded(words, &form),
            "+".into(),
            Unfold.into(),
        ));
    }
    body.extend(unbeatable_warning(words, &form));
    Card {
        title: say!(words, "new-game"),
        width: 620.0,
        keeps_still: true,
        is_folded: !unfolded.0,
        body,
        footer,
    }
}

/// What is folded away stays in force, so it is named.
fn folded(words: &Words, form: &Settings) -> String {
    let order = match form.order {
        First => "order-first",
        Second => "order-second",
        ByLot => "order-lot",
    };
    let order = say!(words, "order-chosen", order = say!(words, order).to_lowercase());
    let has_options = matches!(form.rules, Rules::Selus { .. }) && form.rules != Rules::default();
    let parts = [
        (!form.against_friend).then_some(order),
        has_options.then(|| words.rules_name(form.rules)),
        Some(say!(words, if form.series { "two-games" } else { "one-game" })),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// Said only where it is proved.
fn unbeatable_warning(words: &Words, form: &Settings) -> Option<Element> {
    let wins = |&side: &Side| is_unbeatable(&Position::start(form.rules), side);
    let (losing, order) = match Side::BOTH.into_iter().find(wins)? {
        _ if form.opponent() != Opponent::STRONGEST || form.against_friend => return None,
        Side::South => (Second, "first"),
        Side::North => (First, "second"),
    };
    let key = if form.order == losing { "unbeatable-now" } else { "unbeatable-sometimes" };
    Some(note(say!(words, key, order)).tint(palette::CORAL))
}

//! Sends the interface to the page, which keeps a real element over each control and text.

use bevy::prelude::*;
use bevy::ui::UiGlobalTransform;
use serde::Serialize;

use super::host;
use crate::game::actions::{Action, NAME_LENGTH};
use crate::game::table::{Mode, Table};
use crate::game::theme::words::Words;
use crate::game::ui::element::Kind;
use crate::game::ui::{Attention, Geometry, Outline, Part, id_of};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, mirror_page);
}

#[derive(Serialize)]
struct Page<'a> {
    language: &'a str,
    position: String,
    /// The control that must have the page's focus, while the keyboard is in use.
    focus: Option<String>,
    longest_name: usize,
    items: Vec<Item<'a>>,
}

#[derive(Default, Serialize)]
struct Item<'a> {
    id: String,
    kind: &'a str,
    text: &'a str,
    /// Left, top, width and height of the part that is in sight.
    rect: [f32; 4],
    reachable: bool,
    enabled: bool,
    pit: Option<String>,
    pressed: Option<bool>,
    value: Option<&'a str>,
}

fn item(part: &Part) -> Option<Item<'_>> {
    let plain = |kind, text| Some(Item { kind, text, ..default() });
    let control = match part {
        Part::Text(text) => return plain("text", text),
        Part::Heading(text) => return plain("heading", text),
        Part::Status(text) => return plain("status", text),
        Part::Alert(text) => return plain("alert", text),
        Part::Surface | Part::Scroller => return None,
        Part::Control(control) => control,
    };
    let mut item = Item { enabled: control.enabled, ..plain("button", &control.name)? };
    match (&control.kind, &control.action) {
        (Kind::Choice(on), _) => item.pressed = Some(*on),
        (Kind::Field(value), _) => (item.kind, item.value) = ("field", Some(value.as_str())),
        (_, Action::Pit(pit)) => item.pit = Some(pit.to_string()),
        _ => {}
    }
    Some(item)
}

fn mirror_page(
    (outline, attention, table, words): (Res<Outline>, Res<Attention>, Res<Table>, Res<Words>),
    geometry: Geometry,
    moved: Query<(), Changed<UiGlobalTransform>>,
    mut sent: Local<String>,
) {
    if !(outline.is_changed() || attention.is_changed() || table.is_changed() || !moved.is_empty())
    {
        return;
    }
    let items = outline.0.iter().filter_map(|listed| {
        let rect = geometry.visible(listed.entity);
        let rect = [rect.min.x, rect.min.y, rect.width(), rect.height()];
        Some(Item {
            id: id_of(listed.entity),
            rect,
            reachable: listed.reachable,
            ..item(&listed.part)?
        })
    });
    let position = match &table.mode {
        Mode::Editor(editor) => {
            editor.position().map(|position| position.to_string()).unwrap_or_default()
        }
        _ => table.game.position().to_string(),
    };
    let focus = attention.focused.filter(|_| attention.by_keyboard).map(id_of);
    let page = Page {
        language: words.language.code(),
        position,
        focus,
        longest_name: NAME_LENGTH,
        items: items.collect(),
    };
    if let Some(json) = serde_json::to_string(&page).ok().filter(|json| *json != *sent) {
        host::mirror(&json);
        *sent = json;
    }
}

//! The panel by the board, which each mode fills with what is going on and what can be done.

use bevy::prelude::*;

use super::{Hud, Narrator};
use crate::game::frame::Phase;
use crate::game::sowing::Sowing;
use crate::game::table::AskHint;
use crate::game::theme::{Words, palette, say};
use crate::game::ui::element::{Element, Role, column, nothing, text};
use crate::game::ui::widgets::{BODY, SMALL, buttons, grid, scroller};
use crate::game::ui::{Layer, Screen, Shortcut};

#[derive(Default)]
pub struct Panel {
    pub heading: Option<String>,
    /// Stands where the rule set is otherwise named.
    pub caption: Option<String>,
    pub message: String,
    pub is_trouble: bool,
    /// Whether the message gives way to a sowing, a preview, a refused pit or a hint.
    pub gives_way: bool,
    pub graph: Option<Element>,
    pub rows: Vec<Vec<Element>>,
    /// A button that comes and goes. It stands apart, so that the others keep their places.
    pub extra: Option<Element>,
}

/// Adds the system that describes a mode's panel, or gives `None` if its mode is not in front.
pub fn add_panel<Marker>(app: &mut App, describe: impl IntoSystem<(), Option<Panel>, Marker>) {
    app.add_systems(Update, describe.pipe(show_panel).in_set(Phase::Describe));
}

pub fn page_heading(words: &Words, index: usize, pages: usize, title: &str) -> Option<String> {
    Some(say!(words, "page-heading", page = index + 1, pages, title = say!(words, title)))
}

impl Narrator<'_> {
    pub fn hint_button(&self) -> Element {
        let hint = self.words.button("hint", AskHint).shortcut(Shortcut::Hint);
        hint.enabled(!self.table.front().playable().is_empty())
    }
}

fn show_panel(In(panel): In<Option<Panel>>, hud: Hud, mut screen: ResMut<Screen>) {
    let Some(mut panel) = panel else { return };
    let size = if hud.layout.is_wide() { BODY } else { SMALL };
    let caption = match (hud.trouble.in_brief(&hud.voice.words), panel.caption.take()) {
        (Some(trouble), _) => text(trouble, size).tint(palette::CORAL),
        (_, caption) => {
            text(caption.unwrap_or_else(|| hud.voice.caption()), size).tint(palette::SAND)
        }
    };
    let extra = panel.extra.take();
    let around = column([hud.panel(panel, caption.clone()), hud.plates(caption, extra)]);
    screen.set(Layer::Panel, around.key(hud.table.front().mode.name()));
}

impl Hud<'_, '_> {
    fn panel(&self, panel: Panel, caption: Element) -> Element {
        let (wide, area) = (self.layout.is_wide(), self.layout.panel);
        let is_cramped = !wide && panel.rows.len() > 1 && area.height() < 190.0;
        // Another page starts from its top.
        let page = panel.heading.clone().unwrap_or_default();
        let heading = match panel.heading {
            Some(heading) => text(heading, BODY).bold().tint(palette::AMBER).role(Role::Heading),
            None if wide || is_cramped || panel.graph.is_some() => nothing(),
            None => caption,
        };
        let interjection = panel.gives_way.then(|| self.interjection()).flatten();
        let message = interjection.unwrap_or_else(|| self.status(panel.message, panel.is_trouble));
        let message = if is_cramped { message.text_size(SMALL) } else { message };
        let turned = self.faces_away(self.reader());
        let graph = panel.graph.unwrap_or_else(nothing);
        let message = message.upside_down(turned);
        // Where both cannot be seen at once, the words matter more than the graph.
        let parts = if wide { [heading, graph, message] } else { [heading, message, graph] };
        let reading = scroller(3.0, parts).key(page);

        let roomy = |it: Element| it.padding(18.0, 2.0).style(|node| node.flex_grow = 0.0);
        // A second row of buttons would hide the message on a small phone.
        let fitted = |row: Vec<Element>| match area.width() {
            ..290.0 if row.len() == 4 => grid(2, row),
            ..330.0 => buttons(row.into_iter().map(Element::compact)),
            _ => buttons(row),
        };
        let rows = if wide {
            vec![buttons(panel.rows.into_iter().flatten().map(roomy))]
        } else {
            panel.rows.into_iter().map(fitted).collect()
        };
        let padding = if wide { UiRect::right(px(16)) } else { UiRect::vertical(px(4)) };
        let panel = column([reading].into_iter().chain(rows)).gap(6.0).at(area);
        panel.style(|node| node.padding = padding)
    }

    fn status(&self, message: String, is_trouble: bool) -> Element {
        let colour = if is_trouble { palette::CORAL } else { palette::CREAM };
        text(&message, self.layout.prose_size()).tint(colour).role(Role::Status(message))
    }

    fn interjection(&self) -> Option<Element> {
        let (voice, view) = (&self.voice, self.table.front());
        // A screen reader hears the account at once, and has a forecast from the pit's own label.
        let unspoken = |message| self.status(message, false).role(Role::Status(voice.account()));
        let pointed = self.preview.0.as_ref().filter(|it| view.motive(it.start()).is_none());
        Some(match (*self.sowing, view.scene.game.last_move(), pointed, voice.refusal(false)) {
            (Sowing::Race, ..) => self.status(say!(voice.words, "racing"), false),
            (Sowing::Move, Some(last), ..) => {
                unspoken(voice.about_move("sowing", last.mover(), last.start()))
            }
            (.., Some(report), _) => unspoken(voice.forecast(report)),
            (.., Some(refusal)) => self.status(refusal, true),
            _ => self.status(voice.hint()?, false),
        })
    }
}

//! The panel by the board, which each mode fills with what is going on and what can be done.

use bevy::prelude::*;

use super::{Bubble, CalledWin, Hud, Narrator};
use crate::game::board::Layout;
use crate::game::frame::{Phase, Phases};
use crate::game::sowing::Sowing;
use crate::game::theme::{Shape, Words, max_text_width, palette, say};
use crate::game::ui::element::{Element, ElementKey, Role, column, nothing, row, text};
use crate::game::ui::widgets::{BODY, LEAD, SMALL, buttons, grid, scroller};
use crate::game::ui::{Layer, MIN_TOUCH_SIZE, Screen, Shortcut};
use crate::game::view::AskHint;
use crate::rules::{BySide, MoveSummary, Rules, Side};

/// The height of a heading, with the gaps around it.
const HEADING_ROOM: f32 = 30.0;
const BUTTON_PADDING: f32 = 18.0;

/// What a mode puts in the panel by the board.
#[derive(Default)]
pub struct Panel {
    /// This stands in the far plate's place, in a view that has no far plate.
    pub title: Option<Element>,
    pub heading: Option<String>,
    /// This text replaces the name of the rule set.
    pub caption: Option<String>,
    /// In the full-board layout, this text is only for screen readers.
    pub message: String,
    /// Screen readers say this after the message. It names pits, which the board shows to the eye.
    pub unseen: Option<String>,
    /// This text is shown large in place of the message, in the colour of the winner.
    pub headline: Option<(String, Option<Side>)>,
    /// This text stands under the headline or the status line, and is spoken before the message.
    pub remark: Option<String>,
    /// In the full-board layout, this takes the place of the status line and the remark.
    pub call: Option<CalledWin>,
    pub bubble: Option<Bubble>,
    /// In the full-board layout, the bubble replaces the buttons, so that it hides no score.
    pub bubble_replaces_tools: bool,
    /// The message is shown as an error.
    pub is_error: bool,
    /// The message is a task, and is shown in bold.
    pub is_prominent: bool,
    /// Whether the message gives way to a sowing, a preview, a refused pit or a hint.
    pub can_be_overridden: bool,
    /// A picture by the message: a review's graph, or the medals of a result.
    pub illustration: Option<Element>,
    pub rows: Vec<Vec<Element>>,
    /// A button that comes and goes. It stands apart, so that the others keep their places.
    pub extra: Option<Element>,
    /// Whether each remote player is online, where that is known.
    pub presence: BySide<Option<bool>>,
    /// What each player has just said.
    pub speech: BySide<Option<String>>,
}

/// Adds the system that describes a mode's panel. While another mode is in front, that system is
/// skipped by its `FrontView`, or gives `None`.
pub fn add_panel<Out: Into<Option<Panel>> + 'static, Marker>(
    app: &mut App,
    describe: impl IntoSystem<(), Out, Marker>,
) {
    app.add_to_phase(Phase::Describe, describe.map(Into::into).pipe(show_panel));
}

pub fn page_heading(words: &Words, index: usize, pages: usize, title: &str) -> String {
    say!(words, "step-heading", page = index + 1, pages, title = say!(words, title))
}

impl Narrator<'_, '_> {
    pub fn hint_button(&self, layout: &Layout) -> Element {
        let hint = match layout.tools {
            Some(_) => self.tool_button(layout, Shape::Bulb, "hint", AskHint),
            None => self.words.button("hint", AskHint),
        };
        let hint =
            if self.views.front().presentation.confirms_hint { hint.single_press() } else { hint };
        hint.shortcut(Shortcut::Hint).enabled(!self.views.front().playable().is_empty())
    }
}

fn show_panel(In(panel): In<Option<Panel>>, hud: Hud, mut screen: ResMut<Screen>) {
    let Some(mut panel) = panel else { return };
    let size = hud.small_size();
    let failure = hud.save_failure.in_brief(&hud.narrator.words);
    let is_caption_complete = hud.badge().is_none() || failure.is_some();
    let caption = panel.caption.take().or_else(|| hud.unusual_rules());
    let caption = match failure {
        Some(failure) => Some(text(failure, size).tint(palette::CORAL)),
        None => caption.map(|caption| text(caption, size).tint(palette::SAND)),
    };
    // A screen reader hears the caption apart from the status line, and hears the usual rules too.
    let is_in_status_line = hud.layout.tools.is_some() && !hud.layout.is_wide();
    let spoken_caption = match &caption {
        Some(caption) if is_caption_complete && is_in_status_line => spoken_only(caption),
        Some(_) if is_caption_complete => nothing(),
        _ => Element::default().role(Role::Described(hud.narrator.caption())),
    };
    let (mut above, below) = if hud.layout.is_wide() { (caption, None) } else { (None, caption) };
    let presence_and_phrases = hud.presence_and_phrases(&panel);
    let title = panel.title.take();
    let bubble = panel.bubble.take();
    let replaces_tools = panel.bubble_replaces_tools && bubble.is_some();
    let bubble_area = if replaces_tools { hud.tools_area() } else { None };
    if bubble_area.is_some() {
        panel.rows.clear();
    } else if bubble.is_some() {
        // The bubble would cover half of the caption.
        above = above.as_ref().map(spoken_only);
    }
    let panel = match hud.layout.tools {
        Some(tools) => hud.status_bar(panel, bubble.as_ref(), below, tools),
        None => hud.panel(panel, below),
    };
    let bubble = bubble.map_or_else(nothing, |bubble| hud.bubble(bubble, bubble_area));
    let around =
        column([panel, hud.plates(above, title), spoken_caption, presence_and_phrases, bubble]);
    screen.set(Layer::Panel, around.key(ElementKey::Mode(hud.views.stack.overlay_mode())));
}

fn spoken_only(element: &Element) -> Element {
    Element::default().role(Role::Described(element.texts().concat()))
}

impl Hud<'_, '_> {
    /// The rules and the kind of contest, unless they are the usual ones or the badge tells them.
    fn unusual_rules(&self) -> Option<String> {
        let game = self.views.game();
        let rules = self.views.front().rules();
        if let Some(start) = self.fresh_start() {
            return Some(start);
        }
        // Once a game of a series is over, its result tells the state of the series.
        let is_in_series = game.series.is_some() && !game.is_over();
        if is_in_series || (game.record.is_match() && self.badge().is_none()) {
            return Some(self.narrator.caption());
        }
        (rules != Rules::default()).then(|| self.narrator.rules_in_force())
    }

    /// What is new about a fresh board, or who has a head start, until the first move.
    fn fresh_start(&self) -> Option<String> {
        let (game, words) = (self.views.game(), &self.narrator.words);
        let kind =
            game.fresh_kind().filter(|_| game.length() == 0 && self.views.shows_running())?;
        let Some(side) = Side::BOTH.into_iter().find(|&side| kind.head_start[side] > 0) else {
            return Some(say!(words, "fresh-start"));
        };
        let name = self.narrator.short_name(side);
        game.is_shared_screen().then(|| say!(words, "head-start-has", name, seeds = kind.seeds()))
    }

    /// The panel in the full-board layout: the status line and a few buttons.
    fn status_bar(
        &self,
        panel: Panel,
        bubble: Option<&Bubble>,
        caption: Option<Element>,
        tools: Rect,
    ) -> Element {
        let message = self.override_text(&panel).map_or(panel.message, |message| message.spoken);
        let lead = match (&panel.call, bubble) {
            (_, Some(bubble)) => vec![&bubble.text],
            (Some(call), _) => [&call.headline].into_iter().chain(&call.stake).collect(),
            _ => panel.remark.iter().collect(),
        };
        let spoken =
            Vec::from_iter(lead.into_iter().chain([&message]).map(String::as_str)).join(" ");
        let status_line = if bubble.is_some() { Some(column([])) } else { self.status_line() };
        let (status_line, extra) = match (status_line, panel.call, panel.extra) {
            // A stray tap must not take away the button that finishes a won game.
            (Some(refusal), Some(_), Some(extra)) if self.views.session().refusal.is_some() => {
                (refusal, padded_button(extra))
            }
            (Some(status_line), ..) => (status_line, nothing()),
            (None, Some(call), extra) => {
                (self.call_line(call), extra.map_or_else(nothing, padded_button))
            }
            // Beside a button there is room for the caption only.
            (None, None, Some(extra)) => (column(caption), padded_button(extra)),
            (None, None, None) => (self.idle_status_line(panel.remark, caption), nothing()),
        };
        let faces_away = self.faces_away(self.shown_turn());
        let status_line = status_line.upside_down(faces_away);
        let status_line = scroller(0.0, [status_line.role(Role::Status(spoken))])
            .stretch()
            .style(|node| node.height = percent(100));
        let line = |parts: Vec<Element>, area| {
            let line = row(parts).gap(12.0).padding(6.0, 0.0).at(area);
            line.style(|node| node.justify_content = JustifyContent::End)
        };
        let lines = match self.layout.far_status_line.filter(|_| faces_away) {
            // The far line has no room for a button.
            Some(far) => [line(vec![status_line], far), line(vec![extra], self.layout.panel)],
            None => [line(vec![status_line, extra], self.layout.panel), nothing()],
        };
        // The row has a key, or Undo would inherit the focus from a result's main button.
        let buttons = row(panel.rows.into_iter().flatten()).key("tools").gap(6.0).at(tools);
        let buttons = buttons.style(|node| node.justify_content = JustifyContent::End);
        column(lines.into_iter().chain([buttons]))
    }

    fn panel(&self, panel: Panel, caption: Option<Element>) -> Element {
        let wide = self.layout.is_wide();
        let area = self.layout.panel;
        let is_cramped = !wide && panel.rows.len() > 1 && area.height() < 190.0;
        let is_result = panel.headline.is_some();
        let has_graph = panel.illustration.is_some();
        let replacement = self.override_text(&panel);
        let is_prominent = panel.is_prominent && replacement.is_none();
        // The scroller's key is the heading, so that another page starts from its top.
        let page = panel.heading.clone().unwrap_or_default();
        let heading = match panel.heading {
            Some(heading) => text(heading, BODY).bold().tint(palette::AMBER).role(Role::Heading),
            None if is_cramped || has_graph => nothing(),
            None if is_result => caption.map_or_else(nothing, Element::centred),
            None => caption.unwrap_or_else(nothing),
        };
        let body = replacement.unwrap_or_else(|| {
            let spoken = [&panel.message].into_iter().chain(&panel.unseen).map(String::as_str);
            let spoken = Vec::from_iter(spoken).join(" ");
            PanelText { shown: panel.message, spoken, is_error: panel.is_error }
        });
        let colour = if body.is_error { palette::CORAL } else { palette::CREAM };
        let remark_room = if panel.remark.is_some() { 42.0 } else { 0.0 };
        // In a tall panel, a headline and its buttons stay together.
        let medal_room = if has_graph { MIN_TOUCH_SIZE } else { 0.0 };
        let spare = if is_result { area.height() - 180.0 - remark_room - medal_room } else { 0.0 };
        let message = match panel.headline {
            Some((headline, winner)) => {
                let colour = winner.map_or(colour, |side| self.seat(side).colour());
                let is_narrow = area.width() < 330.0 || (!wide && panel.remark.is_some());
                let is_long = headline.chars().count() as f32 > (area.width() / 16.0).min(26.0);
                let size = if is_narrow || is_long { LEAD } else { 28 };
                let headline = text(headline, size).bold().tint(colour);
                let remark = panel.remark.map(|it| text(it, if is_cramped { SMALL } else { BODY }));
                let lines = [headline].into_iter().chain(remark);
                column(lines.map(|line| if wide { line } else { line.centred() }))
            }
            None => {
                let usual = self.layout.prose_size();
                let room =
                    area.height() - (MIN_TOUCH_SIZE + 6.0) * panel.rows.len() as f32 - HEADING_ROOM;
                let is_long = !wide && height_of(&body.shown, usual, area.width()) > room;
                let message = text(body.shown, if is_cramped || is_long { SMALL } else { usual });
                if is_prominent {
                    message.bold().tint(palette::AMBER)
                } else {
                    message.tint(colour)
                }
            }
        };
        let message = message.role(Role::Status(body.spoken));

        let illustration = panel.illustration.unwrap_or_else(nothing);
        let illustration =
            if has_graph && is_result && !wide { illustration.centred() } else { illustration };
        let message = message.upside_down(self.faces_away(self.shown_turn()));
        // Where both cannot be seen at once, the words matter more than the graph.
        let parts = if wide && !is_result {
            [heading, illustration, message]
        } else {
            [heading, message, illustration]
        };
        let content = scroller(3.0, parts).key(page).stretch();
        let at_end = |extra| padded_button(extra).style(|node| node.align_self = AlignSelf::End);
        let extra = panel.extra.map_or_else(nothing, at_end);
        let content = row([content, extra]).gap(12.0).stretch();
        let content = content.style(|node| node.align_items = AlignItems::Stretch);

        let rows = self.button_rows(panel.rows);
        let padding =
            if wide { UiRect::left(px(16)) } else { UiRect::vertical(px(spare.max(8.0) / 2.0)) };
        let panel = column([content].into_iter().chain(rows)).gap(6.0).at(area);
        panel.style(|node| node.padding = padding)
    }

    fn button_rows(&self, rows: Vec<Vec<Element>>) -> Vec<Element> {
        if self.layout.is_wide() {
            let all = Vec::from_iter(rows.into_iter().flatten().map(padded_button));
            let padding = if all.len() > 5 { 12.0 } else { BUTTON_PADDING };
            return vec![buttons(all.into_iter().map(|button| button.padding(padding, 2.0)))];
        }
        // A second row of buttons would hide the message on a small phone.
        let fitted = |row: Vec<Element>| match self.layout.panel.width() {
            ..290.0 if row.len() == 4 => grid(2, row),
            ..360.0 if row.len() == 4 => buttons(row.into_iter().map(Element::compact)),
            ..330.0 => buttons(row.into_iter().map(Element::compact)),
            _ => buttons(row),
        };
        rows.into_iter().map(fitted).collect()
    }

    /// The move that the player is pointing at.
    pub(super) fn pointed(&self) -> Option<&MoveSummary> {
        self.preview.0.as_ref().filter(|it| self.views.front().suggestion_kind(it.pit).is_none())
    }

    /// The text that replaces the panel's message: of a sowing, a preview, a refused pit or a hint.
    fn override_text(&self, panel: &Panel) -> Option<PanelText> {
        if !panel.can_be_overridden {
            return None;
        }
        let narrator = &self.narrator;
        // A screen reader hears the outcome at once, and has a forecast from the pit's own label.
        let unspoken = |shown| PanelText { shown, spoken: narrator.turn_report(), is_error: false };
        Some(match (*self.sowing, self.pointed(), narrator.refusal(false)) {
            (Sowing::Race, ..) => PanelText::aloud(say!(narrator.words, "racing"), false),
            (Sowing::Deal, ..) => PanelText::aloud(say!(narrator.words, "dealing"), false),
            (Sowing::Move, ..) => unspoken(say!(narrator.words, "sowing")),
            (.., Some(threat), _) if self.previewed_threat().is_some() => {
                PanelText::aloud(self.threat_in_brief(threat), true)
            }
            (.., Some(summary), _) => unspoken(narrator.forecast_in_brief(summary)),
            (.., Some(spoken)) => {
                PanelText { shown: narrator.refusal(true)?, spoken, is_error: true }
            }
            _ => PanelText {
                shown: narrator.hint()?,
                spoken: narrator.spoken_hint()?,
                is_error: false,
            },
        })
    }
}

/// About how tall a text is once it has been wrapped.
fn height_of(text: &str, size: u8, width: f32) -> f32 {
    (max_text_width(text, size) / width).ceil() * 1.2 * f32::from(size)
}

/// A message as it is shown, and as a screen reader speaks it.
struct PanelText {
    shown: String,
    spoken: String,
    is_error: bool,
}

impl PanelText {
    fn aloud(message: String, is_error: bool) -> PanelText {
        PanelText { shown: message.clone(), spoken: message, is_error }
    }
}

fn padded_button(button: Element) -> Element {
    button.padding(BUTTON_PADDING, 2.0).style(|node| node.flex_grow = 0.0)
}

//! Turns keys and screen readers' requests into actions, and moves the focus.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::element::{Control, Kind};
use super::input::{Attention, Input, Key, Stroke, id_of};
use super::outline::{Geometry, Outline, Part};
use super::scroll::Scroll;
use crate::game::actions::{Action, Command, Setting, Share, TextEdit};
use crate::game::turn::Sowing;

#[derive(SystemParam)]
pub struct Keyboard<'w, 's> {
    outline: Res<'w, Outline>,
    sowing: Res<'w, Sowing>,
    geometry: Geometry<'w, 's>,
    attention: ResMut<'w, Attention>,
    actions: MessageWriter<'w, Action>,
    scrolls: MessageWriter<'w, Scroll>,
}

pub fn follow_keys(mut inputs: MessageReader<Input>, mut keyboard: Keyboard) {
    for input in inputs.read() {
        let action = match input {
            Input::Key(stroke) => keyboard.strike(stroke),
            Input::Focus(id) => keyboard.focus_id(id).and(None),
            Input::Activate(id) => {
                keyboard.focus_id(id).filter(Control::responds).map(|control| control.action)
            }
            Input::Edit(id, text) => keyboard
                .focus_id(id)
                .and_then(|control| control.action.editing(TextEdit::Replace(text.clone()))),
            _ => None,
        };
        keyboard.actions.write_batch(action);
    }
}

impl Keyboard<'_, '_> {
    fn focus(&mut self, entity: Option<Entity>) {
        let focused = entity.or(self.attention.focused);
        (self.attention.focused, self.attention.by_keyboard) = (focused, true);
    }

    fn focus_id(&mut self, id: &str) -> Option<Control> {
        let (entity, control) = self.outline.controls().find(|&(entity, _)| id_of(entity) == id)?;
        let control = control.clone();
        self.focus(Some(entity));
        Some(control)
    }

    fn strike(&mut self, stroke: &Stroke) -> Option<Action> {
        let focused =
            self.attention.focused.and_then(|entity| self.outline.control(entity)).cloned();
        if let Some(Control { kind: Kind::Field(_), action, .. }) = &focused {
            if stroke.key == Key::Backspace {
                return action.editing(TextEdit::Erase);
            } else if !stroke.command && stroke.text.chars().any(|typed| !typed.is_control()) {
                return action.editing(TextEdit::Append(stroke.text.clone()));
            }
        }
        if let Some(action) = self.shortcut(stroke) {
            return Some(action);
        }
        let is_shown = self.attention.by_keyboard;
        let on_button = is_shown && focused.as_ref().is_some_and(|control| !control.is_pit());
        match stroke.key {
            Key::Tab => {
                self.focus(if is_shown { self.neighbour_in_order(stroke.shift) } else { None })
            }
            Key::Enter | Key::Space if stroke.repeat => {}
            Key::Enter | Key::Space if on_button => {
                return focused.filter(Control::responds).map(|control| control.action);
            }
            _ if self.sowing.is_active()
                && stroke.key != Key::Escape
                && self.outline.controls().any(|(_, control)| control.is_pit()) =>
            {
                return Some(Action::Skip);
            }
            Key::Enter | Key::Space => {
                self.focus(None);
                // A focus that was not in sight plays no move.
                return focused
                    .filter(|control| {
                        control.responds() && (is_shown || control.kind == Kind::Primary)
                    })
                    .map(|control| control.action);
            }
            Key::Escape => return Some(Action::Escape).filter(|_| !stroke.repeat),
            Key::Left => self.step(Vec2::NEG_X),
            Key::Right => self.step(Vec2::X),
            Key::Up => self.step(Vec2::NEG_Y),
            Key::Down => self.step(Vec2::Y),
            Key::PageUp => self.scroll(-160.0),
            Key::PageDown => self.scroll(160.0),
            Key::Backspace | Key::Letter(_) | Key::Other => {}
        }
        None
    }

    fn shortcut(&self, stroke: &Stroke) -> Option<Action> {
        let Key::Letter(letter) = stroke.key else { return None };
        let command = match (letter, stroke.command) {
            ('c', true) => return Some(Action::Share(Share::CopyRecord)),
            ('v', true) => return Some(Action::Share(Share::Paste)),
            ('s', true) => return Some(Action::Share(Share::SaveFile)),
            ('o', true) => return Some(Action::Share(Share::OpenFile)),
            ('m', false) => return Some(Action::Set(Setting::ToggleMute)),
            ('z', _) if stroke.shift => Command::Redo,
            ('z', _) | ('u', false) => Command::Undo,
            ('y', _) => Command::Redo,
            ('h', false) => Command::Hint,
            ('r', false) => Command::Replay,
            _ => return None,
        };
        Some(Action::Do(command)).filter(|action| self.outline.offers(action))
    }

    fn neighbour_in_order(&self, backwards: bool) -> Option<Entity> {
        let mut order: Vec<_> = self.outline.controls().collect();
        if backwards {
            order.reverse();
        }
        let after = order
            .iter()
            .position(|&(entity, _)| Some(entity) == self.attention.focused)
            .map_or(0, |index| index + 1);
        order.rotate_left(after);
        order.into_iter().find(|(_, control)| control.enabled).map(|(entity, _)| entity)
    }

    /// Moves the focus to the nearest control in a direction, or scrolls if there is none.
    fn step(&mut self, direction: Vec2) {
        let Some(from) = self.attention.focused.filter(|_| self.attention.by_keyboard) else {
            return self.focus(None);
        };
        let from = self.geometry.whole(from);
        let cost = |entity| {
            let to = self.geometry.whole(entity);
            let way = to.center() - from.center();
            let gap = way.abs() - to.half_size() - from.half_size();
            let (along, across) = (direction.abs(), direction.perp().abs());
            let is_ahead = way.dot(direction) > 0.0 && gap.dot(along) > -2.0;
            is_ahead.then(|| {
                gap.dot(along)
                    + 6.0 * (gap.dot(across) + 2.0).max(0.0)
                    + 0.1 * way.abs().dot(across)
            })
        };
        let candidates = self.outline.controls().filter(|(_, control)| control.responds());
        let nearest = candidates
            .filter_map(|(entity, _)| Some((entity, cost(entity)?)))
            .min_by(|a, b| a.1.total_cmp(&b.1));
        match nearest {
            Some((entity, _)) => self.focus(Some(entity)),
            None => self.scroll(direction.y * 80.0),
        }
    }

    fn scroll(&mut self, pixels: f32) {
        let area = self.outline.reachable().rfind(|item| item.part == Part::Scroller);
        self.scrolls.write_batch(area.map(|item| Scroll { area: item.entity, pixels }));
    }
}

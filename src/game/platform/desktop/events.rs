//! Turns the window's events into the game's input.

use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::{FileDragAndDrop, PrimaryWindow, WindowEvent};

use super::errands::open_file;
use super::typing::pass_on_edits;
use crate::game::frame::{Inbox, Phase};
use crate::game::ui::input::{Input, Key, Stroke};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, translate_events.after(pass_on_edits).before(Phase::Input));
}

#[derive(Default)]
struct Devices {
    cursor: Vec2,
    /// Only the first finger down counts.
    finger: Option<u64>,
    shift: bool,
    command: bool,
}

fn translate_events(
    mut events: MessageReader<WindowEvent>,
    mut inputs: MessageWriter<Input>,
    (inbox, window): (Res<Inbox>, Single<&Window, With<PrimaryWindow>>),
    editor: Option<Single<&EditableText>>,
    (mut devices, mut held): (Local<Devices>, Local<Vec<Input>>),
) {
    inputs.write_batch(held.drain(..));
    for event in events.read() {
        let Vec2 { x, y } = devices.cursor;
        let translated = match event {
            WindowEvent::CursorMoved(moved) => {
                devices.cursor = moved.position;
                vec![Input::Move(moved.position.x, moved.position.y)]
            }
            WindowEvent::CursorLeft(_) => vec![Input::Leave],
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let input = if click.state.is_pressed() { Input::Press } else { Input::Release };
                vec![input(x, y)]
            }
            WindowEvent::MouseWheel(wheel) => vec![Input::Wheel(match wheel.unit {
                MouseScrollUnit::Line => -wheel.y * 48.0,
                // A touchpad counts in physical pixels.
                MouseScrollUnit::Pixel => -wheel.y / window.scale_factor(),
            })],
            WindowEvent::TouchInput(touch) => devices.touch(touch),
            WindowEvent::KeyboardInput(key) => devices.key(key).into_iter().collect(),
            WindowEvent::KeyboardFocusLost(_) => {
                (devices.shift, devices.command) = (false, false);
                continue;
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                let (inbox, path) = (inbox.clone(), path_buf.clone());
                std::thread::spawn(move || open_file(&path, &inbox));
                continue;
            }
            _ => continue,
        };
        held.extend(translated);
    }
    // What is typed reaches its field a frame late, and a key or click that leaves the field must follow it.
    if editor.is_none_or(|text| text.pending_edits.is_empty()) {
        inputs.write_batch(held.drain(..));
    }
}

impl Devices {
    fn touch(&mut self, touch: &TouchInput) -> Vec<Input> {
        let Vec2 { x, y } = touch.position;
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return Vec::new();
        }
        self.finger.take_if(|_| matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled));
        match touch.phase {
            TouchPhase::Started => vec![Input::Touch(x, y)],
            TouchPhase::Moved => vec![Input::Move(x, y)],
            TouchPhase::Ended => vec![Input::Release(x, y), Input::Leave],
            TouchPhase::Canceled => vec![Input::Leave],
        }
    }

    fn key(&mut self, event: &KeyboardInput) -> Option<Input> {
        let pressed = event.state.is_pressed();
        let key = match &event.logical_key {
            Logical::Shift => return self.hold(pressed, self.command),
            Logical::Control | Logical::Super => return self.hold(self.shift, pressed),
            _ if event.key_code == KeyCode::Tab => Key::Tab,
            Logical::Enter => Key::Enter,
            Logical::Space => Key::Space,
            Logical::Escape => Key::Escape,
            Logical::ArrowLeft => Key::Left,
            Logical::ArrowRight => Key::Right,
            Logical::ArrowUp => Key::Up,
            Logical::ArrowDown => Key::Down,
            Logical::PageUp => Key::PageUp,
            Logical::PageDown => Key::PageDown,
            Logical::Character(typed) => {
                // On a Cyrillic layout, the key's place stands in for its letter.
                let place = format!("{:?}", event.key_code);
                let place = place.strip_prefix("Key").unwrap_or_default();
                let letter = typed.chars().chain(place.chars()).find(char::is_ascii);
                letter.map_or(Key::Other, |letter| Key::Letter(letter.to_ascii_lowercase()))
            }
            _ => Key::Other,
        };
        let Devices { shift, command, .. } = *self;
        pressed.then_some(Input::Key(Stroke { key, shift, command, repeat: event.repeat }))
    }

    /// A modifier is no input of its own.
    fn hold(&mut self, shift: bool, command: bool) -> Option<Input> {
        (self.shift, self.command) = (shift, command);
        None
    }
}

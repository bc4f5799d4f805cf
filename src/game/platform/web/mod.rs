//! The browser. The page's scripts, in `assets/web`, own the DOM, the worker, storage and sound.

mod host;
mod mirror;
mod services;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use serde::Deserialize;
use wasm_bindgen::prelude::Closure;

pub use host::site;

use super::Inbox;
use crate::ai::advisor::Answer;
use crate::game::actions::{Action, Environment, Go};
use crate::game::notice::Notice;
use crate::game::save::{GameId, Vault};
use crate::game::theme::words::Language;
use crate::game::turn::{Reply, Thinker};
use crate::game::ui::Input;
use crate::record::{self, Cause, Link};

pub fn entropy() -> u64 {
    u64::from(host::random_word()) << 32 | u64::from(host::random_word())
}

/// What the page tells the game.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Event {
    Input(Input),
    Answer(u32, Answer),
    /// The address's fragment, and the save that it stood for before a reload.
    Address(String, Option<String>),
    Pasted(String),
    Opened(Vec<u8>),
    TooLarge,
    Copied,
    Failed(String),
    ReducedMotion(bool),
    Wake,
}

pub fn run() -> ExitCode {
    let window = Window {
        canvas: Some("#board".into()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(crate::game::engine(window, default()));
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        host::crashed(&error.description);
        RenderErrorPolicy::StopRendering
    }));

    let environment = Environment {
        system_language: Language::of_system(),
        forced_language: None,
        prefers_reduced_motion: false,
    };
    crate::game::install(&mut app, Vault::new(services::LocalStorage), environment, entropy());
    let inbox = Inbox::install(&mut app);
    app.insert_resource(Thinker::new(services::WorkerBrain))
        .add_plugins((mirror::plugin, services::plugin));

    let listener =
        Closure::<dyn Fn(String)>::new(move |json: String| match serde_json::from_str(&json) {
            Ok(event) => receive(&inbox, event),
            Err(error) => inbox.post(Action::Tell(Notice::Failed(error.to_string()))),
        });
    host::listen(&listener);
    listener.forget();
    app.run();
    ExitCode::SUCCESS
}

fn receive(inbox: &Inbox, event: Event) {
    let action = match event {
        Event::Input(input) => return inbox.post(input),
        Event::Answer(id, answer) => return inbox.post(Reply { id, answer }),
        Event::ReducedMotion(wish) => {
            return inbox.schedule(Box::new(move |world| {
                world.resource_mut::<Environment>().prefers_reduced_motion = wish
            }));
        }
        Event::Wake => return inbox.schedule(Box::new(|_| {})),
        Event::Address(fragment, save) => match Link::parse(&fragment) {
            Ok(link) => Action::Go(Go::Address(
                Box::new(link),
                save.as_deref().and_then(GameId::from_document),
            )),
            failure => failure.into(),
        },
        Event::Pasted(text) => record::read_text(&text).into(),
        Event::Opened(bytes) => record::read(&bytes).into(),
        Event::TooLarge => Action::Tell(Notice::Unreadable(Cause::TooLarge.into())),
        Event::Copied => Action::Tell(Notice::Copied),
        Event::Failed(cause) => Action::Tell(Notice::Failed(cause)),
    };
    inbox.post(action);
}

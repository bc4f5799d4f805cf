//! Runs the game with no window or GPU, and works it through the window's events alone.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::audio::AudioPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use bevy_tweening::TweenAnim;
use tempfile::TempDir;

use crate::game::Phase;
use crate::game::actions::{Action, Environment};
use crate::game::board::{Hollow, Place, Seed, Stage, WegMarker};
use crate::game::platform::Inbox;
use crate::game::platform::desktop::{events, folder::Folder, thread::ThreadBrain};
use crate::game::save::{Store, Vault};
use crate::game::table::Table;
use crate::game::theme::words::Language;
use crate::game::turn::{Landed, Sowing, Thinker};
use crate::game::ui::{Geometry, Outline, Part};
use crate::record;
use crate::rules::{Pit, Position, SEEDS};

pub struct Driver {
    pub app: App,
    window: Entity,
    _folder: Option<TempDir>,
}

/// Looks before the board catches up with the table, which would hide any fault of the sowing.
fn check_sowing(mut landed: MessageReader<Landed>, stage: Res<Stage>, table: Res<Table>) {
    if landed.read().any(|landed| landed.watched) {
        assert!(stage.shows(table.truth()), "the sowing left {:?}", stage.setup());
    }
}

impl Driver {
    pub fn new() -> Driver {
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::saving_in(folder.path());
        driver._folder = Some(folder);
        driver
    }

    pub fn saving_in(folder: &Path) -> Driver {
        Driver::with_store(Folder(Some(folder.to_owned())))
    }

    pub fn with_store(store: impl Store + 'static) -> Driver {
        let no_gpu = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let mut app = App::new();
        app.add_plugins(
            crate::game::engine(default(), no_gpu)
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>()
                .disable::<AudioPlugin>(),
        );
        let environment = Environment {
            system_language: Language::English,
            forced_language: None,
            prefers_reduced_motion: false,
        };
        crate::game::install(&mut app, Vault::new(store), environment, 54);
        let inbox = Inbox::install(&mut app);
        app.insert_resource(Thinker::new(ThreadBrain::spawn(inbox))).add_plugins(events::plugin);
        app.add_systems(Update, check_sowing.after(Phase::Capture).before(Phase::Resolve));
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut driver = Driver { app, window, _folder: None };
        driver.set_frame_time(Duration::from_millis(250));
        driver.frames(3);
        driver
    }

    /// A new game, opened from a link or a record.
    pub fn playing(text: &str) -> Driver {
        let mut driver = Driver::new();
        driver.open(text);
        driver.rest();
        driver
    }

    pub fn open(&mut self, text: &str) {
        self.act(record::read_text(text).into());
    }

    pub fn act(&mut self, action: Action) {
        self.app.world_mut().write_message(action);
        self.frames(2);
    }

    pub fn set_frame_time(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn table(&self) -> &Table {
        self.get()
    }

    pub fn position(&self) -> Position {
        *self.table().game.position()
    }

    pub fn moves(&self) -> String {
        let game = &self.table().game;
        game.record.moves()[..game.ply()].iter().map(Pit::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn is_sowing(&self) -> bool {
        self.get::<Sowing>().is_active()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    /// Runs frames until `done`. The deadline only turns a hang into a failure.
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Driver) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !done(self) {
            assert!(Instant::now() < deadline, "stuck waiting for {what}: {:?}", self.table());
            if self.table().question().is_some() && !self.is_sowing() {
                std::thread::sleep(Duration::from_millis(2));
            }
            self.frames(1);
        }
    }

    /// Waits until nothing moves.
    pub fn rest(&mut self) {
        self.until("rest", |driver| !driver.is_sowing() && driver.count::<TweenAnim>() == 0);
    }

    /// Waits until the game needs a person.
    pub fn settle(&mut self) {
        self.until("a person's turn", |driver| {
            let table = driver.table();
            let is_busy = table.question().is_some()
                || table.moment.planned.is_some()
                || table.moment.result_due;
            !is_busy && !driver.is_sowing() && driver.count::<TweenAnim>() == 0
        });
        self.frames(1);
    }

    /// Every text that can be read now.
    pub fn screen(&self) -> String {
        let text = |part: &Part| match part {
            Part::Text(text) | Part::Heading(text) | Part::Status(text) | Part::Alert(text) => {
                Some(text.clone())
            }
            Part::Control(control) if !control.is_pit() => Some(control.name.clone()),
            _ => None,
        };
        self.get::<Outline>()
            .reachable()
            .filter_map(|item| text(&item.part))
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        assert!(self.screen().contains(text), "`{text}` is not in:\n{}", self.screen());
    }

    pub fn rect(&mut self, entity: Entity) -> Rect {
        self.app
            .world_mut()
            .run_system_once(move |geometry: Geometry| geometry.whole(entity))
            .unwrap()
    }

    /// The control with this label, or the pit with this name.
    #[track_caller]
    pub fn find(&self, name: &str) -> Entity {
        let pit = name.parse().ok().map(Action::Pit);
        let mut controls = self.get::<Outline>().controls();
        let found = controls
            .find(|(_, control)| control.name == name || pit.as_ref() == Some(&control.action));
        found.unwrap_or_else(|| panic!("no `{name}` in:\n{}", self.screen())).0
    }

    #[track_caller]
    pub fn centre(&mut self, name: &str) -> Vec2 {
        self.rect(self.find(name)).center()
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.send(bevy::window::FileDragAndDrop::DroppedFile {
            window: self.window,
            path_buf: path.to_owned(),
        });
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.hover(position);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        }
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let centre = self.centre(name);
        self.click_at(centre);
        self.send(CursorLeft { window: self.window });
        self.frames(1);
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 1 });
        self.frames(1);
    }

    pub fn press(&mut self, logical_key: Key) {
        let key_code = if logical_key == Key::Tab { KeyCode::Tab } else { KeyCode::F24 };
        let text =
            if let Key::Character(typed) = &logical_key { Some(typed.clone()) } else { None };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text,
            repeat: false,
            window: self.window,
        });
        self.frames(1);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let world = self.app.world_mut();
        world.get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        world.write_message(WindowResized { window: self.window, width, height });
        self.frames(1);
    }

    /// Every seed entity lies in the pit or barn where the rules have it, and the markers are the wegs.
    #[track_caller]
    pub fn assert_board_is_true(&mut self) {
        let truth = *self.table().truth();
        let world = self.app.world_mut();
        let seeds: Vec<(Place, Vec2)> = world
            .query::<(&Seed, &Transform)>()
            .iter(world)
            .map(|(seed, at)| (seed.place, at.translation.xy()))
            .collect();
        assert_eq!(seeds.len(), usize::from(SEEDS));
        for (&Hollow(place), centre) in world.query::<(&Hollow, &Transform)>().iter(world) {
            let reach = if matches!(place, Place::Pit(_)) { 0.32 } else { 1.1 };
            let lying = seeds.iter().filter(|&&(claimed, at)| {
                claimed == place && at.distance(centre.translation.xy()) < reach
            });
            assert_eq!(lying.count(), usize::from(place.seeds_in(&truth)), "{place:?}");
        }
        let mut marked = [None; Pit::COUNT];
        for marker in world.query::<&WegMarker>().iter(world) {
            assert_eq!(
                marked[marker.pit.index()].replace(marker.maker),
                None,
                "two markers at {}",
                marker.pit
            );
        }
        assert_eq!(marked, truth.wegs);
    }
}

//! Opens and closes views.

use std::any::TypeId;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Front, Running};
use crate::game::ui::{Menus, Notices};
use crate::haul::HaulNumber;
use crate::ladder::Rival;
use crate::moment::Moment;
use crate::rules::Position;
use crate::session::{Animation, Game, Session};

/// Makes this the running game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StartGame(pub Game);

/// Starts a game on the ladder: by the default rules, and moving first.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayRival(pub Rival);

/// Starts a game on the ladder against the next rival, or for a newcomer against the Guide.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayNextRival;

/// Starts the game that the New game form describes.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StartGameFromForm;

/// Opens the long puzzle that has this position.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenAsPuzzle(pub Position);

/// Opens a daily haul where the player has left it.
#[derive(Event, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenHaul(pub HaulNumber);

/// Opens the board on which a friend's moment is to be found.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenMoment(pub Moment);

/// Closes the front view, unless that is the running game or the title screen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct CloseView;

/// Closes every view and the running game, which leaves the title screen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct GoHome;

/// The open views, from the back to the front.
#[derive(Resource, Debug)]
pub struct ViewStack {
    home: Entity,
    running: Option<Entity>,
    overlays: Vec<Overlay>,
}

/// A view that is open over the running game or the title screen.
#[derive(Debug)]
struct Overlay {
    entity: Entity,
    /// The type of its mode's component.
    mode: TypeId,
    /// These open again when it closes.
    menus: Menus,
}

impl ViewStack {
    pub fn front(&self) -> Entity {
        self.overlays.last().map(|overlay| overlay.entity).or(self.running).unwrap_or(self.home)
    }

    /// The type of the front overlay's mode, if there is an overlay.
    pub fn overlay_mode(&self) -> Option<TypeId> {
        self.overlays.last().map(|overlay| overlay.mode)
    }

    pub fn running(&self) -> Option<Entity> {
        self.running
    }

    pub fn shows_home(&self) -> bool {
        self.front() == self.home
    }

    pub fn shows_running(&self) -> bool {
        Some(self.front()) == self.running
    }
}

/// The commands that open views. A view is its mode's component, and a bundle with at least a
/// [`Session`] and a [`Presentation`](super::Presentation).
pub trait Navigation {
    /// Opens a view in front, in place of any other of its mode. All menus close.
    fn open_view<Mode: Component>(&mut self, view: (Mode, impl Bundle));

    /// As `open_view`, and closing the view leads back to the menus that are open now.
    fn open_view_from_menu<Mode: Component>(&mut self, view: (Mode, impl Bundle));

    /// Makes a view the running game, and closes all others.
    fn set_running(&mut self, view: impl Bundle);
}

impl Navigation for Commands<'_, '_> {
    fn open_view<Mode: Component>(&mut self, view: (Mode, impl Bundle)) {
        self.queue(|world: &mut World| open(world, view, Menus::default()));
    }

    fn open_view_from_menu<Mode: Component>(&mut self, view: (Mode, impl Bundle)) {
        self.queue(|world: &mut World| {
            let menus = std::mem::take(&mut *world.resource_mut::<Menus>());
            open(world, view, menus);
        });
    }

    fn set_running(&mut self, view: impl Bundle) {
        self.queue(|world: &mut World| {
            let running = world.spawn((view, Running)).id();
            replace_running(world, Some(running));
        });
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<CloseView>, mut commands: Commands| commands.queue(close));
    app.add_observer(|_: On<GoHome>, mut commands: Commands| {
        commands.queue(|world: &mut World| replace_running(world, None));
    });
}

/// Sets the view that is shown when no other is open.
pub fn set_home(app: &mut App, view: impl Bundle) {
    let home = app.world_mut().spawn((view, Front)).id();
    app.insert_resource(ViewStack { home, running: None, overlays: Vec::new() });
}

fn open<Mode: Component>(world: &mut World, view: (Mode, impl Bundle), menus: Menus) {
    let mut overlay = Overlay { entity: world.spawn(view).id(), mode: TypeId::of::<Mode>(), menus };
    change_stack(world, |stack| {
        let replaced = stack.overlays.extract_if(.., |open| open.mode == overlay.mode).next();
        let closed = replaced.map(|replaced| {
            overlay.menus = replaced.menus;
            replaced.entity
        });
        stack.overlays.push(overlay);
        Vec::from_iter(closed)
    });
}

fn close(world: &mut World) {
    let mut stack = world.resource_mut::<ViewStack>();
    let Some(overlay) = stack.overlays.last_mut() else { return };
    let menus = std::mem::take(&mut overlay.menus);
    change_stack(world, |stack| Vec::from_iter(stack.overlays.pop().map(|closed| closed.entity)));
    *world.resource_mut::<Menus>() = menus;
}

fn replace_running(world: &mut World, running: Option<Entity>) {
    change_stack(world, |stack| {
        let before = std::mem::replace(&mut stack.running, running);
        stack.overlays.drain(..).map(|overlay| overlay.entity).chain(before).collect()
    });
}

/// Applies `change`, despawns the views that it gives back, and shows the new front view.
fn change_stack(world: &mut World, change: impl FnOnce(&mut ViewStack) -> Vec<Entity>) {
    world.entity_mut(world.resource::<ViewStack>().front()).remove::<Front>();
    for closed in change(&mut world.resource_mut::<ViewStack>()) {
        world.despawn(closed);
    }
    let mut front = world.entity_mut(world.resource::<ViewStack>().front());
    let mut session = front.insert(Front).get_mut::<Session>().expect("every view has a session");
    // A move that was made out of sight is sown now.
    if !session.is_about_to_sow() {
        session.animation = Some(Animation::Jump);
    }
    world.resource_mut::<Menus>().close_all();
    world.resource_mut::<Notices>().keep_only_warnings();
}

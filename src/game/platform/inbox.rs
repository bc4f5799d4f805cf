//! How threads, workers and the page reach a game that may be asleep.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use crate::game::Phase;

/// Something to do to the world at the start of the next frame.
pub type Arrival = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct Inbox {
    arrivals: Arc<Mutex<Vec<Arrival>>>,
    /// `None` when there is no window.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Inbox {
    pub fn install(app: &mut App) -> Inbox {
        let event_loop =
            app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        let inbox = Inbox { arrivals: default(), event_loop };
        app.insert_resource(inbox.clone()).add_systems(Update, deliver.before(Phase::Input));
        inbox
    }

    pub fn post(&self, message: impl Message) {
        self.schedule(Box::new(|world| {
            world.write_message(message);
        }));
    }

    pub fn schedule(&self, arrival: Arrival) {
        self.arrivals.lock().unwrap_or_else(PoisonError::into_inner).push(arrival);
        if let Some(event_loop) = &self.event_loop {
            // It fails only once the window has closed.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn deliver(world: &mut World) {
    let arrivals = std::mem::take(
        &mut *world.resource::<Inbox>().arrivals.lock().unwrap_or_else(PoisonError::into_inner),
    );
    arrivals.into_iter().for_each(|arrival| arrival(world));
}

//! The mode that replays the player's longest relay or chain.

use bevy::prelude::*;

use crate::game::hud::{Narrator, Panel, add_panel};
use crate::game::ui::Shortcut;
use crate::game::view::{CloseView, FrontView, Navigation, PanelHeight, Presentation};
use crate::record::Record;
use crate::session::{Game, MoveInput, Session};

/// Opens a view in which these moves are sown.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct WatchHighlight {
    pub heading: String,
    pub moves: Record,
}

/// The mode that replays a highlight.
#[derive(Component)]
struct HighlightReplay(WatchHighlight);

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
    app.add_observer(open);
}

fn open(watch: On<WatchHighlight>, mut commands: Commands) {
    let start = *watch.moves.start();
    let mut session = Session::new(Game::exercise(start, start.turn()), MoveInput::Closed);
    session.demonstrate(watch.moves.moves().iter().copied());
    let presentation = Presentation {
        panel_height: Some(PanelHeight { wide: 106.0, tall: 140.0 }),
        is_read_only: true,
        ..default()
    };
    commands.open_view_from_menu((HighlightReplay(watch.clone()), (session, presentation)));
}

fn panel(view: FrontView<(&HighlightReplay, &Session)>, narrator: Narrator) -> Panel {
    let (HighlightReplay(watch), session) = *view;
    let words = &narrator.words;
    let again = words.button("again", watch.clone()).shortcut(Shortcut::Replay);
    let is_finished = session.phase().planned().is_none();
    Panel {
        heading: Some(watch.heading.clone()),
        unseen: narrator.last_turn().filter(|_| is_finished),
        can_be_overridden: true,
        rows: vec![vec![again, words.button("done", CloseView).primary()]],
        ..default()
    }
}

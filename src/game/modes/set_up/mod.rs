//! The set-up board. Seeds are only ever moved, so there are always 54.

mod panel;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::ai::advisor::{Answer, Question, Value};
use crate::game::hud::add_panel;
use crate::game::settings::Settings;
use crate::game::table::*;
use crate::game::ui::{Action, Menus, add_menu};
use crate::rules::{BySide, Pit, Position, Rules, SEEDS, Setup, Side};

/// Begins from the running game's board, or else from the start of the rules last chosen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenSetUp;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Edit {
    Tool(Tool),
    Rules(Rules),
    SwitchTurn,
    ToggleValues,
    Reset,
    /// Puts every seed in the barns.
    Clear,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct PlayDraft;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tool {
    #[default]
    Seeds,
    Wegs,
}

#[derive(Debug, Default)]
struct Editor {
    tool: Tool,
    shows_values: bool,
    values: Option<(Position, Vec<(Pit, Value)>)>,
}

/// A changed board is no opening, and has no history of wegless moves.
fn edited(setup: &mut Setup) -> &mut Setup {
    (setup.first_move, setup.wegless_moves) = (BySide::default(), 0);
    setup
}

fn heap(setup: &mut Setup, place: Place) -> &mut u8 {
    match place {
        Place::Pit(pit) => &mut edited(setup).seeds[pit.index()],
        Place::Barn(side) | Place::Hand(side) => &mut edited(setup).barns[side],
    }
}

impl Mode for Editor {
    fn room(&self) -> Room {
        Room { wide: 128.0, tall: 196.0 }
    }

    fn cast(&self) -> Cast {
        Cast::Sides
    }

    fn escape(&self) -> Action {
        panel::SetUpMenu.into()
    }

    fn touch(&mut self, scene: &mut Scene, place: Place) {
        let Some(Draft { setup, source, .. }) = &mut scene.draft else { return };
        match (self.tool, place, *source) {
            (Tool::Wegs, Place::Pit(pit), _) => {
                let weg = &mut edited(setup).wegs[pit.index()];
                *weg = match weg {
                    None => Some(Side::South),
                    Some(Side::South) => Some(Side::North),
                    Some(Side::North) => None,
                };
            }
            (Tool::Wegs, ..) => {}
            (Tool::Seeds, _, None) => *source = Some(place),
            (Tool::Seeds, _, Some(from)) if from == place => *source = None,
            (Tool::Seeds, _, Some(from)) => {
                *heap(setup, from) -= 1;
                *heap(setup, place) += 1;
            }
        }
        source.take_if(|source| source.seeds_in(setup) == 0);
    }

    fn values(&self, scene: &Scene) -> &[(Pit, Value)] {
        match &self.values {
            Some((valued, values)) if self.shows_values && scene.position() == Ok(*valued) => {
                values
            }
            _ => &[],
        }
    }

    fn question(&self, scene: &Scene) -> Option<Question> {
        let position = scene.position().ok().filter(|position| !position.is_over())?;
        (self.shows_values && self.values(scene).is_empty())
            .then_some(Question::Values { position })
    }

    fn accept(&mut self, scene: &mut Scene, answer: Answer) {
        if let (Answer::Values(values), Ok(position)) = (answer, scene.position()) {
            self.values = Some((position, values));
        }
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel::panel);
    add_menu(app, panel::card);
    app.add_observer(open).add_observer(edit).add_observer(play);
}

fn open(_: On<OpenSetUp>, settings: Res<Settings>, mut navigator: Navigator) {
    let running = navigator.table.running().map(|scene| *scene.game.position());
    let from = running.unwrap_or(Position::start(settings.rules));
    let draft = Some(Draft { rules: from.rules(), setup: *from.setup(), source: None });
    let scene = Scene { draft, ..Game::exercise(from, Side::South).into() };
    navigator.open(View::new(Editor::default(), scene));
}

fn edit(edit: On<Edit>, mut table: ResMut<Table>, mut menus: ResMut<Menus>) {
    let Some((editor, Scene { draft: Some(draft), .. })) = table.view_mut::<Editor>() else {
        return;
    };
    match *edit {
        Edit::Rules(rules) => return draft.rules = rules,
        Edit::Tool(tool) => (editor.tool, draft.source) = (tool, None),
        Edit::SwitchTurn => draft.setup.turn = !draft.setup.turn,
        Edit::ToggleValues => editor.shows_values ^= true,
        Edit::Reset => (draft.setup, draft.source) = (*Position::start(draft.rules).setup(), None),
        Edit::Clear => {
            let setup = edited(&mut draft.setup);
            (setup.seeds, setup.wegs) = ([0; Pit::COUNT], [None; Pit::COUNT]);
            (setup.barns, draft.source) = (BySide::from_fn(|_| SEEDS / 2), None);
        }
    }
    menus.close_all();
}

fn play(
    _: On<PlayDraft>,
    (table, form, mut dice): (Res<Table>, Res<Settings>, ResMut<Dice>),
    mut commands: Commands,
) {
    let Some(Ok(start)) = table.view::<Editor>().map(|(_, scene)| scene.position()) else { return };
    let alone = Controller::against(form.level, start.turn());
    let controllers = if form.against_friend { Controller::FRIENDS } else { alone };
    commands.trigger(Start(dice.begin(start, controllers)));
}

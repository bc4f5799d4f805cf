//! The board editor, for setting up a position. Seeds are only moved, so there are always 54.

mod panel;
mod saved;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::ai::advisor::{Answer, Question, Value};
use crate::game::frame::{Phase, Phases};
use crate::game::hud::add_panel;
use crate::game::save::SaveStore;
use crate::game::settings::{GameOption, NewGameForm};
use crate::game::ui::{Menus, add_menu};
use crate::game::view::{
    AiClient, Annotations, BoardTouched, Draft, FrontView, GameFactory, HelpUsed, Naming,
    Navigation, PanelHeight, Place, Presentation, RunningView, StartGame, Views, add_ai_client,
};
use crate::record::Record;
use crate::rules::{BySide, Pit, Position, Rules, SEEDS, Setup, Side, Territory};
use crate::session::{Game, MoveInput, Origin, Session};
use saved::{SavedBoard, SavedDraft};

/// Opens the board editor. The variant says which board it starts with.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum OpenSetUp {
    /// The running game's board, with any edits that were made to it.
    FromGame,
    /// The saved board if it was edited, or else the start, under the rules last chosen for a new game.
    FromForm,
    /// The saved board, under its own rules.
    Saved,
}

/// What a button of the editor does.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Edit {
    Tool(Tool),
    SwitchTurn,
    ToggleValues,
    Reset,
    /// Puts every seed in the barns.
    Clear,
    /// Brings back the board that was reset or cleared.
    Undo,
}

/// Starts a game from the board in the editor.
#[derive(Event, Clone, Debug, PartialEq)]
struct PlayDraft;

/// What a touch on the board changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tool {
    #[default]
    Seeds,
    Wegs,
    /// Hands pits from one side to the other.
    Pits,
}

/// The mode in which a board is set up.
#[derive(Component, Default)]
struct BoardEditor {
    /// The board before the first edit.
    began_as: Setup,
    /// The board that was reset or cleared, until the new one is touched.
    replaced: Option<Setup>,
    tool: Tool,
    /// The Pits tool was last used on a first pit, which never changes hands.
    has_tried_first_pit: bool,
    /// Whether the board came from the running game. Its values then count as help in that game.
    is_from_game: bool,
    shows_values: bool,
    /// The position whose moves' values are to be shown.
    to_evaluate: Option<Position>,
    values: Option<(Position, Vec<(Pit, Value)>)>,
}

/// Clears the history of a board that is being edited: it is no opening, and has no stalled moves.
fn edited(setup: &mut Setup) -> &mut Setup {
    setup.first_move = BySide::default();
    setup.stalled_moves = 0;
    setup
}

fn start_of(rules: Rules) -> Setup {
    *Position::start(rules).setup()
}

/// The nearest territory in which `pit` belongs to the other side. A first pit never changes hands.
fn hand_over(now: Territory, pit: Pit) -> Territory {
    let splits = (1..).map_while(Territory::new).filter(|split| split.owner(pit) != now.owner(pit));
    let distance = |split: &Territory| split.count(Side::South).abs_diff(now.count(Side::South));
    splits.min_by_key(distance).unwrap_or(now)
}

/// The highland game has no wegs or won pits, so their tools show only while some must be removed.
fn has_all_tools(draft: &Draft) -> bool {
    draft.rules.has_wegs() || draft.position().is_err()
}

impl BoardEditor {
    fn tool(&self, draft: &Draft) -> Tool {
        if has_all_tools(draft) { self.tool } else { Tool::Seeds }
    }

    /// The values of the moves, if they are wanted and known.
    fn values(&self) -> &[(Pit, Value)] {
        match &self.values {
            Some((valued, values)) if self.to_evaluate == Some(*valued) => values,
            _ => &[],
        }
    }
}

fn pile(setup: &mut Setup, place: Place) -> &mut u8 {
    match place {
        Place::Pit(pit) => &mut edited(setup).seeds[pit.index()],
        Place::Barn(side) | Place::Hand(side) => &mut edited(setup).barns[side],
    }
}

fn touch_board(touched: On<BoardTouched>, view: FrontView<(&mut BoardEditor, &mut Draft)>) {
    let (mut editor, mut draft) = view.into_inner();
    let place = touched.0;
    let tool = editor.tool(&draft);
    let Draft { setup, source, .. } = &mut *draft;
    editor.replaced = None;
    editor.has_tried_first_pit = tool == Tool::Pits
        && Side::BOTH.into_iter().any(|side| place == Place::Pit(Pit::first_of(side)));
    match (tool, place, *source) {
        (Tool::Wegs, Place::Pit(pit), _) => {
            let weg = &mut edited(setup).wegs[pit.index()];
            *weg = match weg {
                None => Some(Side::South),
                Some(Side::South) => Some(Side::North),
                Some(Side::North) => None,
            };
        }
        (Tool::Pits, Place::Pit(pit), _) => setup.territory = hand_over(setup.territory, pit),
        (Tool::Wegs | Tool::Pits, ..) => {}
        (Tool::Seeds, _, None) => *source = Some(place),
        (Tool::Seeds, _, Some(from)) if from == place => *source = None,
        (Tool::Seeds, _, Some(from)) => {
            *pile(setup, from) -= 1;
            *pile(setup, place) += 1;
        }
    }
    source.take_if(|source| source.seeds_in(setup) == 0);
}

impl AiClient for BoardEditor {
    fn question(&self, _: &Session) -> Option<Question> {
        let position = self.to_evaluate?;
        self.values().is_empty().then_some(Question::Values { position })
    }

    fn accept(&mut self, _: &mut Session, answer: Answer) {
        if let (Answer::Values(values), Some(position)) = (answer, self.to_evaluate) {
            self.values = Some((position, values));
        }
    }
}

pub fn plugin(app: &mut App) {
    add_panel(app, panel::panel);
    add_menu(app, panel::card);
    add_ai_client::<BoardEditor>(app);
    app.add_plugins(saved::plugin)
        .add_observer(open)
        .add_observer(touch_board)
        .add_observer(edit)
        .add_observer(play)
        .add_observer(follow_rules)
        .add_to_phase(Phase::Reconcile, (show_values, report_help));
}

fn open(
    open: On<OpenSetUp>,
    form: Res<NewGameForm>,
    saved: Res<SavedDraft>,
    views: Views,
    mut commands: Commands,
) {
    let fresh =
        |at: Position| SavedBoard { rules: at.rules(), setup: *at.setup(), began_as: *at.setup() };
    let running = views.running().map(|session| fresh(*session.game.position()));
    let SavedBoard { rules, setup, began_as } = match (*open, saved.board(), running) {
        (OpenSetUp::FromGame, Some(saved), Some(running)) if saved.began_as == running.setup => {
            SavedBoard { rules: running.rules, ..saved }
        }
        (OpenSetUp::FromGame, _, Some(running)) => running,
        (OpenSetUp::Saved, Some(saved), _) => saved,
        (_, Some(saved), _) if saved.setup != saved.began_as => {
            SavedBoard { rules: form.rules, ..saved }
        }
        _ => fresh(Position::start(form.rules)),
    };
    let is_from_game =
        running.is_some_and(|running| running.setup == began_as) || *open == OpenSetUp::FromGame;
    let session =
        Session::new(Game::exercise(Position::start(rules), Side::South), MoveInput::Closed);
    let presentation = Presentation {
        panel_height: Some(PanelHeight { wide: 128.0, tall: 196.0 }),
        naming: Naming::Sides,
        names_barns: true,
        escape_action: Some(panel::SetUpMenu.into()),
        ..default()
    };
    let draft = Draft { rules, setup, source: None };
    let editor = BoardEditor { began_as, is_from_game, ..default() };
    commands.open_view((editor, (session, presentation, draft)));
}

fn show_values(view: FrontView<(&mut BoardEditor, &Draft, &mut Annotations)>) {
    let (mut editor, draft, mut annotations) = view.into_inner();
    editor.to_evaluate = draft.position().ok().filter(|it| editor.shows_values && !it.is_over());
    annotations.set_if_neq(Annotations { values: editor.values().to_vec(), ..default() });
}

fn report_help(
    view: FrontView<(&BoardEditor, &Draft)>,
    running: RunningView<&Session>,
    mut commands: Commands,
) {
    let (editor, draft) = *view;
    let game = &running.game;
    let is_about_game = editor.is_from_game || draft.position() == Ok(*game.position());
    if editor.shows_values && is_about_game && !game.is_helped() && !game.record.is_over() {
        commands.trigger(HelpUsed(game.id));
    }
}

fn follow_rules(option: On<GameOption>, view: FrontView<(&mut BoardEditor, &mut Draft)>) {
    let GameOption::Rules(rules) = *option else { return };
    let (mut editor, mut draft) = view.into_inner();
    if draft.setup == start_of(draft.rules) {
        draft.setup = start_of(rules);
        draft.source = None;
        editor.began_as = start_of(rules);
    }
    draft.rules = rules;
}

fn edit(edit: On<Edit>, view: FrontView<(&mut BoardEditor, &mut Draft)>, mut menus: ResMut<Menus>) {
    let (mut editor, draft) = view.into_inner();
    let draft = draft.into_inner();
    if matches!(*edit, Edit::Reset | Edit::Clear) {
        editor.replaced.get_or_insert(draft.setup);
    }
    if matches!(*edit, Edit::Tool(_) | Edit::Reset | Edit::Clear) {
        draft.source = None;
    }
    match *edit {
        Edit::Undo => draft.setup = editor.replaced.take().unwrap_or(draft.setup),
        Edit::Tool(tool) => editor.tool = tool,
        Edit::SwitchTurn => draft.setup.turn = !draft.setup.turn,
        Edit::ToggleValues => editor.shows_values ^= true,
        Edit::Reset => draft.setup = start_of(draft.rules),
        Edit::Clear => {
            let setup = edited(&mut draft.setup);
            setup.seeds = [0; Pit::COUNT];
            setup.wegs = [None; Pit::COUNT];
            setup.barns = BySide::from_fn(|_| SEEDS / 2);
        }
    }
    menus.close_all();
}

fn play(
    _: On<PlayDraft>,
    draft: FrontView<&Draft>,
    form: Res<NewGameForm>,
    mut factory: ResMut<GameFactory>,
    mut saved: ResMut<SavedDraft>,
    mut store: ResMut<SaveStore>,
    mut commands: Commands,
) {
    let Ok(start) = draft.position() else { return };
    if saved.board().is_some_and(|board| board.setup == draft.setup) {
        saved.discard(&mut store);
    }
    let mut game = factory.begin_from_form(Record::new(start), &form, start.turn());
    // Even the starting board does not count in the results, as its values may have been looked at.
    game.origin = Origin::SetUp;
    commands.trigger(StartGame(game));
}

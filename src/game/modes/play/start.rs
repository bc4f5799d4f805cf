//! The ways in which a game begins.

use bevy::prelude::*;

use super::{Playing, presentation};
use crate::ai::opponent::Opponent;
use crate::fresh::FreshKind;
use crate::game::device;
use crate::game::library::{GameLibrary, Results, ResumeGame};
use crate::game::modes::first_game::TipsSeen;
use crate::game::modes::journey::PlayStop;
use crate::game::settings::{Length, NewGameForm};
use crate::game::view::{
    GameFactory, GameStarter, Navigation, PlayNextRival, PlayRival, StartGame, StartGameFromForm,
    Views,
};
use crate::record::Record;
use crate::rules::{Position, Rules, Side};
use crate::session::{Controller, MoveInput, Origin, Series, Session};

/// Announces that a game has just become the running one.
#[derive(Event)]
pub struct GameOpened;

/// Starts what follows a finished game: the series' second game, or else a rematch.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlayNext {
    Alike,
    /// The computer plays as this opponent from now on.
    Against(Opponent),
    /// A game from the usual start is followed by one on a fresh board.
    OnFreshBoard,
}

pub fn plugin(app: &mut App) {
    app.add_observer(start_game)
        .add_observer(play_next_rival)
        .add_observer(play_rival)
        .add_observer(start_from_form)
        .add_observer(play_next);
}

fn start_game(start: On<StartGame>, results: Res<Results>, mut commands: Commands) {
    let mut game = start.0.clone();
    // The button for a series' second game is on the first game's result, so that is shown again.
    let shows_result =
        if game.is_remote() { game.has_news() } else { game.contest().awaits_second_game() };
    game.set_news(false);
    let mut session = Session::new(game, MoveInput::OwnTurn);
    session.show_race();
    if shows_result {
        session.make_result_due();
    }
    commands.set_running((Playing, presentation(&session, &results), session));
    commands.trigger(GameOpened);
}

fn play_next_rival(
    _: On<PlayNextRival>,
    tips_seen: Res<TipsSeen>,
    results: Res<Results>,
    mut commands: Commands,
) {
    commands.trigger(PlayRival(tips_seen.next_rival(&results)));
}

fn play_rival(rival: On<PlayRival>, mut factory: ResMut<GameFactory>, mut commands: Commands) {
    let record = Record::new(Position::start(Rules::default()));
    let players = Controller::against(rival.0.opponent(), Side::South);
    commands.trigger(StartGame(factory.begin(record, players)));
}

fn start_from_form(
    _: On<StartGameFromForm>,
    form: Res<NewGameForm>,
    mut factory: ResMut<GameFactory>,
    mut starter: GameStarter,
) {
    let (record, person) = factory.record_from_form(&form);
    let mut game = factory.begin_from_form(record, &form, person);
    game.series = (form.length() == Length::TwoGames).then_some(Series::First);
    let kind = form.fresh_kind(form.against_friend.then_some(Side::South));
    starter.start(game, kind, StartGameFromForm);
}

fn play_next(
    next: On<PlayNext>,
    views: Views,
    mut form: ResMut<NewGameForm>,
    mut factory: ResMut<GameFactory>,
    mut library: GameLibrary,
    mut starter: GameStarter,
    mut commands: Commands,
) {
    let last = views.game();
    if !last.is_over() {
        return;
    }
    // A stop begins afresh, with its own opponent, as a gentler one earns fewer medals.
    if let Some(stop) = last.stop().filter(|_| !last.contest().awaits_second_game()) {
        return commands.trigger(PlayStop::Standard(stop));
    }
    if let Some(id) = last.next_game_id().filter(|&id| library.reread(id).is_some()) {
        return commands.trigger(ResumeGame(id));
    }
    let mut game = factory.adopt(last.next_game(&device::date_tag()), Origin::Here);
    // A game that was played and deleted keeps its result, so its id cannot be used again.
    if let Some(id) = last.next_game_id().filter(|&id| !library.results().has(id)) {
        game.id = id;
    }
    if let PlayNext::Against(opponent) = *next
        && let Some((person, _)) = game.person_and_opponent()
    {
        form.opponent = opponent;
        game.set_opponent(opponent, person);
    }
    let kind = game.fresh_kind().or((*next == PlayNext::OnFreshBoard).then_some(FreshKind::EVEN));
    // Both games of a series are played on one board.
    starter.start(game, kind.filter(|_| !last.contest().awaits_second_game()), *next);
}

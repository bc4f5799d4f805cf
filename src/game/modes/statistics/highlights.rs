//! Works out and saves the accuracy and the best moves of each game against the computer, so that
//! they outlast the game's deletion.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ai::advisor::{Answer, Question};
use crate::ai::highlights::{MoveSpan, longest_chain, longest_relay, moves_of};
use crate::ai::review::{Accuracy, is_judged};
use crate::game::frame::{Phase, Phases, Refresh};
use crate::game::library::GameLibrary;
use crate::game::save::{self, Document, Merge, SaveStore};
use crate::game::view::{AiQueue, BackgroundAnswer, ViewChanges, Views};
use crate::record::Record;
use crate::session::{Game, GameId};

const DOCUMENT: &str = "highlights.json";
/// How many of the latest games are analysed and graphed.
pub const RECENT_GAMES: usize = 30;

/// The player's accuracy in each game, and their longest relay and chain of captures.
#[derive(Resource, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Highlights {
    pub accuracy: BTreeMap<GameId, Accuracy>,
    pub relay: Option<BestMove>,
    pub chain: Option<BestMove>,
}

/// A relay or a chain of captures that is the player's longest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestMove {
    /// A relay's laps, or a chain's captures.
    pub size: u8,
    /// When its game ended, in milliseconds since 1970.
    pub at: u64,
    /// Only the moves of the relay or chain, from the position before them.
    pub moves: Record,
}

impl Document for Highlights {}

impl Merge for Highlights {
    fn merge(&mut self, other: Highlights) {
        // Of two of the same size, the earlier is kept.
        let better = |ours: &mut Option<BestMove>, theirs| {
            *ours = ours.take().into_iter().chain(theirs).max_by_key(|it| (it.size, !it.at));
        };
        // Another device may have given the same id to another line of a game.
        for (id, accuracy) in other.accuracy {
            self.accuracy.entry(id).or_insert(accuracy);
        }
        better(&mut self.relay, other.relay);
        better(&mut self.chain, other.chain);
    }
}

impl BestMove {
    fn of(record: &Record, span: MoveSpan, at: u64) -> Option<BestMove> {
        let moves = record.excerpt(span.ply..span.ply + span.moves)?;
        Some(BestMove { size: span.size, at, moves })
    }
}

/// Has any recent game analysed that has not been, such as one from a backup.
#[derive(Event)]
pub struct AnalyseGames;

/// The games yet to be analysed, each with the time it ended. The AI is working on the last.
#[derive(Resource, Default)]
pub struct Backlog(pub Vec<(u64, Game)>);

pub fn plugin(app: &mut App) {
    save::load_shared::<Highlights>(app, DOCUMENT);
    let has_ended = |views: Views, changes: ViewChanges| {
        changes.any() && views.running().is_some_and(|it| it.game.is_over())
    };
    app.init_resource::<Backlog>().add_observer(take_answer);
    app.add_observer(|_: On<AnalyseGames>, mut commands: Commands| {
        commands.run_system_cached(enqueue)
    });
    app.add_to_phase(Phase::Request, enqueue.run_if(has_ended));
    app.add_to_phase(Phase::React, ask_ai.run_if(resource_changed::<Backlog>));
}

fn enqueue(mut library: GameLibrary, highlights: Res<Highlights>, mut backlog: ResMut<Backlog>) {
    let recent = library.results().latest().into_iter().take(RECENT_GAMES).rev();
    let unseen = recent.filter(|(_, id)| !highlights.accuracy.contains_key(id));
    backlog.0 = unseen.filter_map(|(at, id)| Some((at, library.game(id)?.clone()))).collect();
}

fn question(game: &Game) -> Question {
    let moves = moves_of(&game.record, game.near_side());
    let judged = moves.filter(|&(ply, _)| is_judged(&game.record, ply));
    Question::Accuracy { choices: judged.map(|(_, played)| (played.before, played.pit)).collect() }
}

fn ask_ai(backlog: Res<Backlog>, mut queue: ResMut<AiQueue>) {
    queue.background = backlog.0.last().map(|(_, game)| question(game));
}

fn take_answer(
    done: On<BackgroundAnswer>,
    mut backlog: ResMut<Backlog>,
    mut refresh: ResMut<Refresh>,
    mut highlights: ResMut<Highlights>,
    mut store: ResMut<SaveStore>,
) {
    let Answer::Accuracy(accuracy) = done.answer else { return };
    let Some((at, game)) = backlog.0.pop_if(|(_, game)| question(game) == done.question) else {
        return;
    };
    let record = &game.record;
    let side = game.near_side();
    let [relay, chain] = [longest_relay(record, side), longest_chain(record, side)]
        .map(|span| BestMove::of(record, span?, at));
    highlights.merge(Highlights { accuracy: [(game.id, accuracy)].into(), relay, chain });
    store.save_merged(DOCUMENT, &mut *highlights);
    refresh.request();
}

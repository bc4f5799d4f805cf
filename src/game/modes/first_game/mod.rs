//! How a newcomer learns: four small boards, and then a game against the Guide, with tips that each
//! appear once.

mod boards;
#[cfg(test)]
mod tests;
mod tips;

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::ai::opponent::Opponent;
use crate::game::board::PreviewedMove;
use crate::game::frame::{Phase, Phases, WakeTimer};
use crate::game::hud::Bubble;
use crate::game::library::Results;
use crate::game::save::{self, Document, Merge, SaveStore};
use crate::game::sowing::Sowing;
use crate::game::theme::{Words, palette, say};
use crate::game::ui::{FocusState, Menus, Skip};
use crate::game::view::{Annotations, Explanation, PlayNextRival, RunningView, Views};
use crate::ladder::Rival;
use crate::rules::{MoveSummary, Position, Rules, Side};
use crate::session::{Game, HintState, Session};
pub use boards::BeginLearning;
use tips::Idea;

const DOCUMENT: &str = "tips.json";
/// A tip that is dismissed sooner than this was not read, and may be shown again.
const MIN_READING_TIME: Duration = Duration::from_millis(1200);
/// The longest that the game pauses for a tip to be read.
const MAX_PAUSE_SECONDS: f32 = 15.0;

/// Marks the current tip as read.
#[derive(Event, Clone, Debug, PartialEq)]
struct GotIt;

/// Turns all tips off. Before the first move, it also replaces the game with one against the next
/// rival.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SkipTips;

/// The tips that the player has read.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TipsSeen {
    ideas: BTreeSet<Idea>,
}

impl Document for TipsSeen {}

impl Merge for TipsSeen {
    fn merge(&mut self, other: TipsSeen) {
        self.ideas.extend(other.ideas);
    }
}

impl TipsSeen {
    /// Whether the player has yet to be taught the game.
    pub fn is_newcomer(&self, results: &Results) -> bool {
        !self.ideas.contains(&Idea::Count) && !results.has_rated_game()
    }

    /// The Guide for a newcomer, and for one whose only games with him were helped losses. After that
    /// the rating decides.
    pub fn next_rival(&self, results: &Results) -> Rival {
        let has_only_lost =
            results.against(Rival::Guide).lost > 0 && !results.has_beaten(Rival::Guide);
        if self.is_newcomer(results) || (has_only_lost && !results.has_rated_game()) {
            return Rival::Guide;
        }
        results.next_rival()
    }

    /// Whether `game` is against the Guide, and no such game has been played to its count.
    pub fn is_first_game(&self, game: &Game) -> bool {
        !self.ideas.contains(&Idea::Count) && guided_side(game).is_some()
    }

    /// In the first game a preview may show what no tip has told yet, and would look like a miscount.
    fn tip_for_preview(&self, session: &Session, previewed: &MoveSummary) -> Option<&'static str> {
        if !self.is_first_game(&session.game) || session.hint != HintState::Unasked {
            return None;
        }
        if previewed.lap_count > 1 && !self.ideas.contains(&Idea::Relay) {
            return Some(Idea::Relay.key());
        }
        let own = session.game.near_side();
        let is_from_own =
            previewed.mover() == own && previewed.before.counts_for(previewed.last) == own;
        (previewed.captures() && is_from_own).then_some("tip-own-capture")
    }

    fn add(&mut self, ideas: impl IntoIterator<Item = Idea>, store: &mut SaveStore) {
        self.ideas.extend(ideas);
        store.save_merged(DOCUMENT, self);
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Tip {
    idea: Idea,
    explanation: Explanation,
    position: Position,
    visible_since: Option<Duration>,
    is_dismissed: bool,
}

#[derive(Resource, Default)]
struct CurrentTip {
    tip: Option<Tip>,
    /// The position of the last tip. One tip is enough for a turn.
    last_shown_at: Option<Position>,
    /// Since when a preview has been telling of the relay.
    relay_previewed_since: Option<Duration>,
}

pub fn plugin(app: &mut App) {
    save::load::<TipsSeen>(app, DOCUMENT);
    let update_tip = || (track_relay_preview, remove_finished_tip, choose_tip);
    app.init_resource::<CurrentTip>()
        .add_plugins(boards::plugin)
        .add_observer(mark_as_read)
        .add_observer(skip_tips)
        .add_observer(dismiss_tip)
        // Tips are chosen twice: to pause the Guide's move, and then the count that may follow it.
        .add_to_phase(Phase::React, update_tip())
        .add_to_phase(Phase::Reconcile, update_tip())
        .add_to_phase(Phase::Save, end_first_game)
        .add_to_phase(Phase::Animate, track_visibility);
}

/// The side that gets tips. They hold only for one game by the default rules, on equal halves.
fn guided_side(game: &Game) -> Option<Side> {
    let (person, opponent) = game.person_and_opponent()?;
    let is_plain = !game.record.is_match() && game.record.start().setup().territory.is_even();
    let is_guided =
        opponent == Opponent::GUIDE && is_plain && game.record.rules() == Rules::default();
    (is_guided && game.record.resigned().is_none()).then_some(person)
}

fn mark_as_read(
    _: On<GotIt>,
    mut current: ResMut<CurrentTip>,
    mut tips_seen: ResMut<TipsSeen>,
    mut store: ResMut<SaveStore>,
) {
    tips_seen.add(current.tip.take().map(|tip| tip.idea), &mut store);
}

fn dismiss_tip(_: On<Skip>, mut current: ResMut<CurrentTip>) {
    if let Some(tip) = &mut current.tip
        && tip.visible_since.is_some()
    {
        tip.is_dismissed = true;
    }
}

fn skip_tips(
    _: On<SkipTips>,
    mut current: ResMut<CurrentTip>,
    mut tips_seen: ResMut<TipsSeen>,
    mut store: ResMut<SaveStore>,
    views: Views,
    mut menus: ResMut<Menus>,
    mut commands: Commands,
) {
    menus.close_all();
    current.tip = None;
    tips_seen.add(Idea::VARIANTS.iter().copied(), &mut store);
    // A player who needs no tips does not need the Guide as an opponent.
    if views.game().is_untouched() {
        commands.trigger(PlayNextRival);
    }
}

/// The first game is over once its result is shown, even if its count had no tip.
fn end_first_game(
    session: RunningView<&Session>,
    mut tips_seen: ResMut<TipsSeen>,
    mut store: ResMut<SaveStore>,
) {
    if session.phase().is_over() && tips_seen.is_first_game(&session.game) {
        tips_seen.add([Idea::Count], &mut store);
    }
}

fn track_visibility(
    views: Views,
    sowing: Res<Sowing>,
    menus: Res<Menus>,
    mut current: ResMut<CurrentTip>,
    timer: Res<WakeTimer>,
) {
    let is_visible = views.shows_running() && !menus.is_open() && !sowing.is_active();
    if let Some(tip) = &mut current.tip {
        tip.visible_since = is_visible.then(|| tip.visible_since.unwrap_or(timer.now()));
    }
}

/// The relay's tip is not shown after a move if it was read in that move's preview.
fn track_relay_preview(
    session: RunningView<&Session>,
    preview: Res<PreviewedMove>,
    timer: Res<WakeTimer>,
    mut current: ResMut<CurrentTip>,
    mut tips_seen: ResMut<TipsSeen>,
    mut store: ResMut<SaveStore>,
) {
    let previewed = preview.0.filter(|it| it.before == *session.game.position());
    if previewed
        .is_some_and(|it| tips_seen.tip_for_preview(&session, &it) == Some(Idea::Relay.key()))
    {
        current.relay_previewed_since.get_or_insert(timer.now());
    } else if let Some(since) = current.relay_previewed_since.take()
        && timer.now() >= since + MIN_READING_TIME
    {
        tips_seen.add([Idea::Relay], &mut store);
    }
}

fn remove_finished_tip(
    views: Views,
    focus_state: Res<FocusState>,
    mut timer: ResMut<WakeTimer>,
    mut current: ResMut<CurrentTip>,
    mut tips_seen: ResMut<TipsSeen>,
    mut store: ResMut<SaveStore>,
) {
    let Some(tip) = current.tip else { return };
    let session = views.running().filter(|session| guided_side(&session.game).is_some());
    let is_past = session.is_none_or(|session| *session.game.position() != tip.position);
    let is_busy = focus_state.chosen.is_some()
        || session
            .is_some_and(|session| session.hint != HintState::Unasked || session.refusal.is_some());
    let is_dismissed = (tip.is_dismissed || is_busy) && tip.idea != Idea::Opening;
    let has_timed_out = tip.explanation.pauses_game
        && tip.visible_since.is_some_and(|since| timer.has_passed(since, MAX_PAUSE_SECONDS));
    if is_past || is_dismissed || has_timed_out {
        let was_read =
            tip.visible_since.is_some_and(|since| timer.now() >= since + MIN_READING_TIME);
        if was_read {
            tips_seen.add([tip.idea], &mut store);
        }
        current.tip = None;
    }
}

fn choose_tip(
    view: RunningView<(&Session, &mut Annotations)>,
    mut current: ResMut<CurrentTip>,
    tips_seen: Res<TipsSeen>,
) {
    let (session, annotations) = view.into_inner();
    let position = *session.game.position();
    if current.tip.is_none()
        && session.game.is_at_latest()
        && let Some(person) = guided_side(&session.game)
    {
        let has_shown_one = current.last_shown_at == Some(position);
        let is_due = |idea: &Idea| {
            let is_marked = *idea != Idea::Threat || annotations.marks_threats;
            !tips_seen.ideas.contains(idea)
                && is_marked
                && (!has_shown_one || *idea == Idea::Opening)
        };
        current.tip = Idea::VARIANTS.iter().copied().filter(is_due).find_map(|idea| {
            let explanation = idea.explanation(session, person)?;
            Some(Tip { idea, explanation, position, visible_since: None, is_dismissed: false })
        });
        current.last_shown_at = current.tip.map(|tip| tip.position).or(current.last_shown_at);
    }
    let explanation = current.tip.map(|tip| tip.explanation).unwrap_or_default();
    annotations.map_unchanged(|it| &mut it.explanation).set_if_neq(explanation);
}

/// A system parameter that makes the speech bubble of the current tip.
#[derive(SystemParam)]
pub struct TipBubble<'w, 's> {
    current: Res<'w, CurrentTip>,
    tips_seen: Res<'w, TipsSeen>,
    views: Views<'w, 's>,
    preview: Res<'w, PreviewedMove>,
    focus_state: Res<'w, FocusState>,
}

impl TipBubble<'_, '_> {
    pub fn bubble(&self, words: &Words) -> Option<Bubble> {
        self.about_preview(words).or_else(|| self.of_current_tip(words))
    }

    fn about_preview(&self, words: &Words) -> Option<Bubble> {
        let key = self.tips_seen.tip_for_preview(self.views.session(), self.preview.0.as_ref()?)?;
        Some(Bubble { text: say!(words, key), edge: palette::AMBER, buttons: Vec::new() })
    }

    fn of_current_tip(&self, words: &Words) -> Option<Bubble> {
        let is_hinting = self.views.session().hint != HintState::Unasked;
        let idea = self.current.tip.filter(|tip| tip.visible_since.is_some() && !is_hinting)?.idea;
        let how = match *self.focus_state {
            FocusState { by_keyboard: true, .. } => "key",
            FocusState { chosen: Some(_), .. } => "tap",
            _ => "click",
        };
        let is_previewing = idea == Idea::Opening && self.preview.0.is_some();
        let key = if is_previewing { "tip-preview" } else { idea.key() };
        let skip = words.button("skip-tips", SkipTips).quiet().tint(palette::SAND);
        let got_it = words.button("got-it", GotIt).primary().single_press();
        // Later tips leave "Skip tips" to the menu, so that the bubble does not cover the barn.
        let buttons = vec![if idea == Idea::Opening { skip } else { got_it }];
        Some(Bubble { text: say!(words, key, how), edge: palette::AMBER, buttons })
    }
}

//! Chooses the move that the board previews, and highlights the pits for it.

use bevy::prelude::*;

use super::schedule::Sowing;
use crate::game::board::{Highlight, LastMove, Light, PreviewedMove, Ring, SeedHolder};
use crate::game::settings::{PreviewDepth, Settings};
use crate::game::ui::{FocusState, ScreenItems};
use crate::game::view::{FrontView, Place, ShowThreat, SuggestionKind, TouchPlace, Views};
use crate::rules::{IllegalMove, MoveSummary, Pit, PitSet};
use crate::session::Session;

/// Sets the [`PreviewedMove`]. Returns whether the player points at it, as opposed to a suggestion.
pub fn choose_preview(
    views: Views,
    settings: Res<Settings>,
    sowing: Res<Sowing>,
    focus_state: Res<FocusState>,
    items: Res<ScreenItems>,
    mut preview: ResMut<PreviewedMove>,
) -> bool {
    let view = views.front();
    let summarise = |pit, is_first_lap| {
        let summary = MoveSummary::out_of_turn(views.game().position(), pit)?;
        Some(if is_first_lap { summary.first_lap_only() } else { summary })
    };
    let control = focus_state.target().and_then(|entity| items.control(entity));
    let is_pointed =
        |&pit: &Pit| control.is_some_and(|control| control.action.is(&TouchPlace(Place::Pit(pit))));
    let depth = view.preview_depth(settings.preview_depth);
    let pointed = view
        .offered(&settings)
        .find(is_pointed)
        .filter(|&pit| view.suggestion_kind(pit).is_none() && depth != PreviewDepth::Off)
        .and_then(|pit| summarise(pit, depth == PreviewDepth::FirstLap));
    let is_pointing = pointed.is_some();
    let suggested = || summarise(view.suggestion()?.0, false);
    // A click on a threat's mark leaves the threat shown, as does one on a marked pit that cannot be played.
    let mark =
        focus_state.target().or(focus_state.hovered).and_then(|entity| items.control(entity));
    let is_asked_about = |pit: Pit| {
        mark.is_some_and(|mark| mark.action.is(&ShowThreat(pit)))
            || view.session.refusal.is_some_and(|(refused, _)| refused == pit)
    };
    let threat = || {
        let is_asking = mark.is_some_and(|it| !it.is_hotspot()) || view.session.refusal.is_some();
        let threats = if is_asking && !view.playable().is_empty() {
            view.threats(view.session.shown())
        } else {
            Vec::new()
        };
        Some(threats.into_iter().find(|threat| is_asked_about(threat.pit))?.by)
    };
    let shown = if sowing.is_active() { None } else { pointed.or_else(threat).or_else(suggested) };
    preview.set_if_neq(PreviewedMove(shown));
    is_pointing
}

/// Clears the reason why a pit was refused, once the player points at a playable pit.
pub fn clear_refusal(In(is_pointing): In<bool>, mut session: FrontView<&mut Session>) {
    if is_pointing && session.refusal.is_some() {
        session.refusal = None;
    }
}

/// A quick reply is easily missed, so its route stays drawn.
pub fn keep_last_move(
    views: Views,
    sowing: Res<Sowing>,
    preview: Res<PreviewedMove>,
    mut last_move: ResMut<LastMove>,
) {
    let game = views.game();
    let is_choosing =
        !sowing.is_active() && preview.0.is_none() && !views.front().playable().is_empty();
    let is_reply =
        |last: &MoveSummary| game.own_side() == Some(!last.mover()) && !game.is_between_rounds();
    let is_shown = is_choosing && !views.front().shows_clue();
    let reply = if is_shown { game.last_move().filter(is_reply) } else { None };
    last_move.set_if_neq(LastMove(reply));
}

pub fn highlight_holders(
    views: Views,
    sowing: Res<Sowing>,
    preview: Res<PreviewedMove>,
    settings: Res<Settings>,
    mut holders: Query<(&SeedHolder, &mut Highlight)>,
) {
    let view = views.front();
    let playable = view.offered(&settings);
    let is_miss = |pit| view.suggestion_kind(pit) == Some(SuggestionKind::Miss);
    let is_choosing = !sowing.is_active() && preview.0.as_ref().is_none_or(|it| is_miss(it.pit));
    let spotlight = if is_choosing && preview.0.is_none() { view.spotlight() } else { default() };
    let captured = preview.0.as_ref().map(MoveSummary::column_seeds_by_pit).unwrap_or_default();
    let later_laps = preview.0.iter().flat_map(|summary| summary.laps().skip(1));
    let pick_ups: PitSet = later_laps.map(|lap| lap.from).collect();
    for (&SeedHolder(place), mut highlight) in &mut holders {
        let pit = if let Place::Pit(pit) = place { Some(pit) } else { None };
        let light = match (pit, &preview.0) {
            _ if view.draft.is_some_and(|draft| draft.source == Some(place)) => Light::Lit,
            (Some(pit), Some(summary)) if pit == summary.last => Light::Lit,
            (Some(pit), _) if captured.contains_key(&pit) => Light::Lit,
            (Some(pit), Some(summary)) if pit == summary.pit => Light::Playable,
            (Some(pit), _) if is_choosing && playable.contains(pit) => Light::Playable,
            (Some(pit), Some(summary)) if summary.sows(pit) => Light::Passed,
            (Some(pit), _) if spotlight.contains(pit) => Light::Lit,
            _ if preview.0.is_some() || !spotlight.is_empty() => Light::Dim,
            _ => Light::Plain,
        };
        let ring = match (&preview.0, view.session.refusal) {
            (Some(summary), _) if pit == Some(summary.last) => Some(Ring::End),
            (Some(summary), _) if pit.is_some_and(|pit| pick_ups.contains(pit)) => {
                Some(Ring::PickUp(summary.mover()))
            }
            (None, Some((_, IllegalMove::GameOver))) => None,
            (None, Some((refused, _))) if pit == Some(refused) => Some(Ring::Refused),
            _ if spotlight.len() == 1 && pit.is_some_and(|pit| spotlight.contains(pit)) => {
                Some(Ring::End)
            }
            _ => None,
        };
        highlight.set_if_neq(Highlight { light, ring });
    }
}

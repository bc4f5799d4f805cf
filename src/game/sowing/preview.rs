//! Chooses the move that the board shows ahead, and lights the pits for it.

use bevy::prelude::*;

use super::schedule::Sowing;
use crate::game::board::{Highlight, Hollow, Light, Preview, Ring};
use crate::game::settings::{Foresight, Settings};
use crate::game::table::{Motive, Place, Report, Table, Touch};
use crate::game::ui::{Attention, Outline};

pub fn choose_preview(
    (mut table, settings, sowing): (ResMut<Table>, Res<Settings>, Res<Sowing>),
    (attention, outline): (Res<Attention>, Res<Outline>),
    mut preview: ResMut<Preview>,
) {
    let (view, report) = (table.front(), |pit| Report::out_of_turn(table.game().position(), pit));
    let pointed = attention.target().and_then(|entity| outline.control(entity)?.action.get());
    let pointed = match pointed {
        Some(&Touch(Place::Pit(pit))) if view.playable().contains(pit) => Some(pit),
        _ => None,
    };
    let pointed = match (
        pointed.filter(|&pit| view.motive(pit).is_none()),
        view.mode.foresight(settings.foresight),
    ) {
        (Some(pit), Foresight::WholeMove) => report(pit),
        (Some(pit), Foresight::FirstLap) => report(pit).map(Report::first_lap_only),
        _ => None,
    };
    let is_refusal_past = pointed.is_some() && view.scene.moment.refusal.is_some();
    let cut =
        |it: Report| if view.scene.moment.aside.is_first_lap { it.first_lap_only() } else { it };
    let shown =
        pointed.or_else(|| report(view.suggestion()?.0).map(cut)).filter(|_| !sowing.is_active());
    preview.set_if_neq(Preview(shown));
    if is_refusal_past {
        table.front_mut().scene.moment.refusal = None;
    }
}

pub fn highlight_hollows(
    (table, sowing, preview): (Res<Table>, Res<Sowing>, Res<Preview>),
    mut hollows: Query<(&Hollow, &mut Highlight)>,
) {
    let (view, playable) = (table.front(), table.front().playable());
    let leaves_choice = |report: &Report| view.motive(report.start()) == Some(Motive::Miss);
    let is_choosing = !sowing.is_active() && preview.0.as_ref().is_none_or(leaves_choice);
    let spotlight = if is_choosing && preview.0.is_none() { view.spotlight() } else { default() };
    let eaten = preview.0.as_ref().map(Report::eaten).unwrap_or_default();
    for (&Hollow(place), mut highlight) in &mut hollows {
        let pit = if let Place::Pit(pit) = place { Some(pit) } else { None };
        let light = match (pit, &preview.0) {
            _ if view.scene.draft.is_some_and(|draft| draft.source == Some(place)) => Light::Lit,
            (Some(pit), Some(report)) if pit == report.last || eaten.contains_key(&pit) => {
                Light::Lit
            }
            (Some(pit), Some(report)) if pit == report.start() => Light::Playable,
            (Some(pit), _) if is_choosing && playable.contains(pit) => Light::Playable,
            (Some(pit), Some(report)) if report.sows(pit) => Light::Passed,
            (Some(pit), _) if spotlight.contains(pit) => Light::Lit,
            _ if preview.0.is_some() || !spotlight.is_empty() => Light::Dim,
            _ => Light::Plain,
        };
        let ring = match (&preview.0, view.scene.moment.refusal) {
            (Some(report), _) if pit == Some(report.last) => Some(Ring::End),
            (None, Some((refused, _))) if pit == Some(refused) => Some(Ring::Refused),
            _ if pit.is_some() && Iterator::eq(spotlight, pit) => Some(Ring::End),
            _ => None,
        };
        highlight.set_if_neq(Highlight { light, ring });
    }
}

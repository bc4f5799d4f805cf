//! Chooses the move that the board shows ahead.

use bevy::prelude::*;

use super::schedule::Sowing;
use crate::game::actions::Action;
use crate::game::save::{Foresight, Settings};
use crate::game::table::{Report, Table};
use crate::game::ui::{Attention, Outline};

#[derive(Resource, Default, PartialEq)]
pub struct Preview(pub Option<Report>);

pub fn choose_preview(
    (table, settings, sowing): (Res<Table>, Res<Settings>, Res<Sowing>),
    (attention, outline): (Res<Attention>, Res<Outline>),
    mut preview: ResMut<Preview>,
) {
    let report = |pit| Report::of(table.game.position(), pit);
    let pointed = match attention
        .target()
        .and_then(|entity| outline.control(entity))
        .map(|control| &control.action)
    {
        Some(&Action::Pit(pit)) if table.playable().contains(pit) => match settings.foresight {
            _ if table.suggestion() == Some(pit) => None,
            Foresight::WholeMove => report(pit),
            Foresight::FirstLap => report(pit).map(Report::first_lap_only),
            Foresight::Off => None,
        },
        _ => None,
    };
    let shown = pointed.or_else(|| report(table.suggestion()?)).filter(|_| !sowing.is_active());
    preview.set_if_neq(Preview(shown));
}

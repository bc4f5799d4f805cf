//! What is written on and around the board in any mode: counts, callouts, plates and the panel.

mod callouts;
mod labels;
mod narration;
mod narrator;
mod panel;
mod plates;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use narration::illegality;
pub use narrator::{Narrator, name_in, score_from, seeds_from};
pub use panel::{Panel, add_panel, page_heading};

use super::board::{Heap, Layout, Leaving, Preview, Seat, Shown, Weg};
use super::frame::Phase;
use super::host::Host;
use super::save::SaveTrouble;
use super::sowing::Sowing;
use super::table::Table;
use super::theme::Words;
use super::ui::{Action, Layer, Menus, Notices, Screen};
use crate::rules::Side;

/// What this folder's own elements are made from.
#[derive(SystemParam)]
struct Hud<'w, 's> {
    voice: Narrator<'w>,
    table: Res<'w, Table>,
    layout: Res<'w, Layout>,
    trouble: Res<'w, SaveTrouble>,
    sowing: Res<'w, Sowing>,
    preview: Res<'w, Preview>,
    shown: Shown<'w, 's>,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, Phase::Describe.run_if(has_news))
        .add_systems(Update, describe_board.in_set(Phase::Describe));
}

type Rearranged = Or<(Changed<Heap>, Added<Weg>, Added<Leaving>)>;

/// A feature's own state changes by an action or with the table, so it need not be named here.
fn has_news(
    mut actions: MessageReader<Action>,
    (table, sowing, preview, layout): (Res<Table>, Res<Sowing>, Res<Preview>, Res<Layout>),
    (words, host, menus, notices): (Res<Words>, Res<Host>, Res<Menus>, Res<Notices>),
    trouble: Res<SaveTrouble>,
    rearranged: Query<(), Rearranged>,
) -> bool {
    let watched: [&dyn DetectChanges; _] =
        [&table, &sowing, &preview, &layout, &words, &host, &menus, &notices, &trouble];
    actions.read().count() > 0 || watched.iter().any(|it| it.is_changed()) || !rearranged.is_empty()
}

fn describe_board(hud: Hud, mut screen: ResMut<Screen>) {
    screen.set(Layer::Scene, hud.labels());
    screen.set(Layer::Callouts, hud.callouts());
}

impl Hud<'_, '_> {
    fn seat(&self, side: Side) -> Seat {
        self.layout.plan.seat(side)
    }

    /// Whether what concerns `side` is turned to face a friend across the table.
    fn faces_away(&self, side: Side) -> bool {
        self.voice.is_face_to_face() && self.seat(side) == Seat::Far
    }

    /// The side whose turn the board shows: a sowing still belongs to its mover.
    fn reader(&self) -> Side {
        let game = self.table.game();
        match game.ply().checked_sub(1) {
            Some(before) if self.sowing.is_active() => game.record.position_at(before).turn(),
            _ if game.is_over() => self.layout.plan.near,
            _ => self.table.scene().truth().turn,
        }
    }
}

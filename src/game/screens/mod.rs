//! What is on the screen beside the board, as a function of the game's state.

mod labels;
mod menus;
mod panels;
mod phrases;
mod plates;
mod title;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use menus::{Menu, Menus};

use super::Phase;
use super::actions::{Action, Environment};
use super::art::Shape;
use super::board::{Seat, Stage};
use super::notice::Notices;
use super::save::{Achievements, Library, Settings};
use super::table::{Mode, Table};
use super::theme::palette;
use super::theme::words::{Words, say};
use super::turn::{Preview, Sowing};
use super::ui::element::{Element, Role, column, nothing, picture, row, text};
use super::ui::widgets::{BODY, LEAD, icon_button};
use super::ui::{BAND, Layout, Mounter};
use crate::rules::Side;

pub fn plugin(app: &mut App) {
    app.init_resource::<Menus>().add_systems(Update, show_screen.in_set(Phase::Draw));
}

/// Everything that a screen may depend on.
#[derive(SystemParam)]
struct View<'w> {
    table: Res<'w, Table>,
    layout: Res<'w, Layout>,
    words: Res<'w, Words>,
    settings: Res<'w, Settings>,
    environment: Res<'w, Environment>,
    achievements: Res<'w, Achievements>,
    library: Res<'w, Library>,
    menus: Res<'w, Menus>,
    notices: Res<'w, Notices>,
    sowing: Res<'w, Sowing>,
    stage: Res<'w, Stage>,
    preview: Res<'w, Preview>,
}

fn show_screen(view: View, mut mounter: Mounter) {
    if view.is_changed() || mounter.attention.is_changed() {
        mounter.show(view.screen());
    }
}

impl View<'_> {
    fn is_changed(&self) -> bool {
        let View {
            table,
            layout,
            words,
            settings,
            environment,
            achievements,
            library,
            menus,
            notices,
            sowing,
            stage,
            preview,
        } = self;
        let parts: [&dyn DetectChanges; 12] = [
            table,
            layout,
            words,
            settings,
            environment,
            achievements,
            library,
            menus,
            notices,
            sowing,
            stage,
            preview,
        ];
        parts.iter().any(|part| part.is_changed())
    }

    fn screen(&self) -> Element {
        let whole = Rect::from_corners(Vec2::ZERO, self.layout.size);
        let around = match self.table.mode {
            Mode::Title => self.title(),
            _ => column([self.panel(), self.plates()]),
        };
        let layers = [
            self.pits(),
            around.key(self.mode_name()),
            self.callouts(),
            self.menu(),
            self.notice(),
        ];
        let band =
            picture(Shape::Weave, BAND, Color::WHITE).at(Rect::new(0.0, 0.0, whole.max.x, BAND));
        column([band].into_iter().chain(layers.map(|layer| layer.at(whole)))).at(whole)
    }

    fn mode_name(&self) -> String {
        format!("{:?}", std::mem::discriminant(&self.table.mode))
    }

    fn notice(&self) -> Element {
        let Some(notice) = self.notices.current() else { return nothing() };
        let message = column([text(self.notice_text(notice), BODY).role(Role::Alert)])
            .style(|node| node.min_width = px(0));
        let (colour, end) = if notice.is_confirmation() {
            (palette::TEAL, picture(Shape::Tick, 18.0, palette::TEAL))
        } else {
            (
                palette::CORAL,
                icon_button(Shape::Cross, say!(self.words, "close"), Action::DismissNotice),
            )
        };
        let banner = row([message, end])
            .gap(12.0)
            .padding(14.0, 8.0)
            .fill(palette::CARD)
            .edge(2.0, colour)
            .rounded(14.0);
        let banner = banner.role(Role::Surface).key(format!("{notice:?}")).popping_in();
        let banner =
            banner.style(|node| node.max_width = px((self.layout.size.x - 16.0).min(620.0)));
        column([banner])
            .padding(0.0, BAND + 4.0)
            .style(|node| node.align_items = AlignItems::Center)
    }

    fn seat(&self, side: Side) -> Seat {
        self.layout.plan.seat(side)
    }

    /// Whether what concerns `side` is turned to face a friend across the table.
    fn faces_away(&self, side: Side) -> bool {
        let across = self.settings.face_to_face
            && matches!(self.table.mode, Mode::Play)
            && self.table.game.is_between_friends();
        across && self.seat(side) == Seat::Far
    }

    /// The side whose turn the board shows: a sowing still belongs to its mover.
    fn reader(&self) -> Side {
        let sowing = self.sowing.is_active().then(|| self.table.game.last_move()).flatten();
        sowing.map_or(self.table.truth().turn, |report| report.mover())
    }

    /// The size of running text.
    fn prose_size(&self) -> u8 {
        if self.layout.is_wide() { LEAD } else { BODY }
    }
}

//! Divides the window among the board, the two players' plates and the panel below them.

use bevy::prelude::*;

use super::plan::Plan;
use crate::game::table::{Room, Table};
use crate::game::ui::widgets::{BODY, LEAD};
use crate::game::ui::{BAND, TARGET, Viewport};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A desktop or a tablet on its side: bars above and below the board.
    Wide,
    /// A phone on its side: everything else in a column beside the board.
    Short,
    /// An upright screen: one column.
    Tall,
}

/// All lengths are in the viewport's units.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub viewport: Viewport,
    pub form: Form,
    pub plan: Plan,
    /// The length of one board unit.
    pub unit: f32,
    pub board: Rect,
    pub far: Rect,
    pub near: Rect,
    pub panel: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        Layout::new(default(), default(), TARGET, true, Side::South)
    }
}

fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::new(left, top, left + width, top + height)
}

impl Layout {
    /// With `is_title`, the game's name takes the place of the players' plates.
    fn new(viewport: Viewport, room: Room, least_pit: f32, is_title: bool, near: Side) -> Layout {
        let size = viewport.size;
        let form = if size.x >= 760.0 && size.y >= 520.0 && size.x >= size.y {
            Form::Wide
        } else if size.x > size.y && size.y < 540.0 {
            Form::Short
        } else {
            Form::Tall
        };
        let plan = Plan { upright: form != Form::Wide, near };
        let [board, far, near, panel] = [Rect::default(); 4];
        let mut layout = Layout { viewport, form, plan, unit: 1.0, board, far, near, panel };
        match form {
            Form::Wide => layout.divide_wide(size, room, is_title),
            Form::Short => layout.divide_short(size, is_title),
            Form::Tall => layout.divide_tall(size, room, least_pit, is_title),
        }
        layout
    }

    /// Makes the board as large as fits in `space`, and returns its size.
    fn fit_board(&mut self, space: Vec2) -> Vec2 {
        let units = self.plan.reach() * 2.0;
        self.unit = (space / units).min_element().max(8.0);
        units * self.unit
    }

    fn divide_wide(&mut self, size: Vec2, room: Room, is_title: bool) {
        let narrow = if size.x < 1100.0 { 60.0 } else { 0.0 };
        let (above, below) = if is_title { (132.0, room.wide) } else { (60.0, room.wide + narrow) };
        let fixed = BAND + above + below + 46.0;
        let board = self.fit_board(size - Vec2::new(48.0, fixed));
        let width = (board.x - 32.0).max(1100.0).min(size.x - 48.0);
        let left = (size.x - width) / 2.0;
        let top = BAND + 6.0 + (size.y - fixed - board.y) / 2.0;
        self.far = rect(left, top, width, above);
        self.board = rect((size.x - board.x) / 2.0, self.far.max.y + 4.0, board.x, board.y);
        let plate = if is_title { 0.0 } else { 290.0 };
        self.panel = rect(left, self.board.max.y + 20.0, width - plate, below);
        self.near = rect(self.panel.max.x, self.panel.min.y, plate, 58.0);
    }

    fn divide_short(&mut self, size: Vec2, is_title: bool) {
        let board = self.fit_board(size - Vec2::new(290.0, BAND + 12.0));
        let column = (size.x - board.x - 28.0).min(460.0);
        let margin = (size.x - board.x - column - 12.0) / 2.0;
        self.board = rect(margin, (size.y + BAND - board.y) / 2.0 - 2.0, board.x, board.y);
        let left = self.board.max.x + 12.0;
        let (above, below) = if is_title { (64.0, 0.0) } else { (TARGET, TARGET) };
        self.far = rect(left, BAND + 4.0, column, above);
        self.near = rect(left, size.y - below - 4.0, column, below);
        self.panel = Rect::new(left, self.far.max.y + 2.0, left + column, self.near.min.y - 2.0);
    }

    fn divide_tall(&mut self, size: Vec2, room: Room, least_pit: f32, is_title: bool) {
        let (above, plate) = if is_title { (82.0, 0.0) } else { (48.0, 46.0) };
        let below = room.tall;
        let bars = BAND + above + plate + 26.0;
        let least = self.plan.reach().y * 2.0 * (least_pit + 1.0);
        let board = self.fit_board(Vec2::new(size.x - 8.0, (size.y - bars - below).max(least)));
        let spare = size.y - bars - below - board.y;
        let width = board.x.max(460.0).min(size.x - 20.0);
        let left = (size.x - width) / 2.0;
        self.far = rect(left, BAND + 4.0 + spare.max(0.0) * 0.35, width, above);
        self.board = rect((size.x - board.x) / 2.0, self.far.max.y + 4.0, board.x, board.y);
        self.near = rect(left, self.board.max.y + 10.0, width, plate);
        self.panel = rect(left, self.near.max.y, width, below + spare.min(spare * 0.5));
    }

    /// Where a point of the board is in the interface.
    pub fn on_screen(&self, on_board: Vec2) -> Vec2 {
        self.board.center() + on_board * Vec2::new(self.unit, -self.unit)
    }

    pub fn is_wide(&self) -> bool {
        self.form == Form::Wide
    }

    /// The size of running text.
    pub fn prose_size(&self) -> u8 {
        if self.is_wide() { LEAD } else { BODY }
    }

    /// The size of the numbers on the board.
    pub fn number_size(&self) -> u8 {
        ((self.unit * 0.07).round() * 2.0).clamp(12.0, 22.0) as u8
    }
}

pub fn lay_out(viewport: Res<Viewport>, table: Res<Table>, mut layout: ResMut<Layout>) {
    let (mode, near) = (&table.front().mode, table.game().near_side());
    let least_pit = if mode.is_read_only() { 36.0 } else { TARGET };
    layout.set_if_neq(Layout::new(*viewport, mode.room(), least_pit, table.shows_home(), near));
}

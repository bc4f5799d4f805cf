//! Divides the window among the board, the two players' plates and the panel below them.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::board::Plan;
use crate::game::table::{Mode, Table};
use crate::rules::Side;

/// The height of the woven band along the top.
pub const BAND: f32 = 10.0;
/// The smallest side of anything that can be pressed.
pub const TARGET: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A desktop or a tablet on its side: bars above and below the board.
    Wide,
    /// A phone on its side: everything else in a column beside the board.
    Short,
    /// An upright screen: one column.
    Tall,
}

/// The height that a mode's panel needs, on a wide screen and on a tall one.
#[derive(Clone, Copy)]
struct Room {
    wide: f32,
    tall: f32,
    /// The title has its name in place of the players' plates.
    is_title: bool,
}

impl Room {
    fn of(mode: &Mode) -> Room {
        let (wide, tall) = match mode {
            Mode::Title => (136.0, 236.0),
            Mode::Play | Mode::Puzzle(_) => (106.0, 160.0),
            Mode::Lesson(_) => (128.0, 172.0),
            Mode::Editor(_) => (128.0, 196.0),
            Mode::Guide(_) => (150.0, 220.0),
            Mode::Review(_) => (176.0, 236.0),
        };
        Room { wide, tall, is_title: matches!(mode, Mode::Title) }
    }
}

/// All lengths are in interface units, y down. One unit is `scale` logical pixels.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub scale: f32,
    pub pixel_ratio: f32,
    pub size: Vec2,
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
        Layout::new(Vec2::new(1280.0, 720.0), 1.0, Room::of(&Mode::Title), Side::South)
    }
}

fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::new(left, top, left + width, top + height)
}

/// Comes in steps, because every size of text costs a glyph atlas.
fn interface_scale(window: Vec2) -> f32 {
    let (roomy, least) = if window.x > window.y {
        (Vec2::new(1280.0, 720.0), Vec2::new(600.0, 300.0))
    } else {
        (Vec2::new(480.0, 780.0), Vec2::new(340.0, 540.0))
    };
    let enlarged = ((window / roomy).min_element() * 4.0).floor() / 4.0;
    let shrunk = ((window / least).min_element() * 8.0).floor() / 8.0;
    enlarged.clamp(1.0, 6.0).min(shrunk.max(0.25))
}

impl Layout {
    fn new(window: Vec2, pixel_ratio: f32, room: Room, near: Side) -> Layout {
        let scale = interface_scale(window);
        let size = (window / scale).max(Vec2::splat(300.0));
        let form = if size.x >= 760.0 && size.y >= 520.0 && size.x >= size.y {
            Form::Wide
        } else if size.x > size.y && size.y < 540.0 {
            Form::Short
        } else {
            Form::Tall
        };
        let plan = Plan { upright: form != Form::Wide, near };
        let [board, far, near, panel] = [Rect::default(); 4];
        let mut layout =
            Layout { scale, pixel_ratio, size, form, plan, unit: 1.0, board, far, near, panel };
        match form {
            Form::Wide => layout.divide_wide(room),
            Form::Short => layout.divide_short(room),
            Form::Tall => layout.divide_tall(room),
        }
        layout
    }

    /// Makes the board as large as fits in `space`, and returns its size.
    fn fit_board(&mut self, space: Vec2) -> Vec2 {
        let units = self.plan.reach() * 2.0;
        self.unit = (space / units).min_element().max(8.0);
        units * self.unit
    }

    fn divide_wide(&mut self, room: Room) {
        let narrow = if self.size.x < 1100.0 { 44.0 } else { 0.0 };
        let (above, below) =
            if room.is_title { (132.0, room.wide) } else { (60.0, room.wide + narrow) };
        let fixed = BAND + above + below + 46.0;
        let board = self.fit_board(self.size - Vec2::new(48.0, fixed));
        let width = (board.x - 32.0).max(1100.0).min(self.size.x - 48.0);
        let left = (self.size.x - width) / 2.0;
        let top = BAND + 6.0 + (self.size.y - fixed - board.y) / 2.0;
        self.far = rect(left, top, width, above);
        self.board = rect((self.size.x - board.x) / 2.0, self.far.max.y + 4.0, board.x, board.y);
        let plate = if room.is_title { 0.0 } else { 290.0 };
        self.panel = rect(left, self.board.max.y + 20.0, width - plate, below);
        self.near = rect(self.panel.max.x, self.panel.min.y, plate, 64.0);
    }

    fn divide_short(&mut self, room: Room) {
        let board = self.fit_board(self.size - Vec2::new(290.0, BAND + 12.0));
        let column = (self.size.x - board.x - 28.0).min(460.0);
        let margin = (self.size.x - board.x - column - 12.0) / 2.0;
        self.board = rect(margin, (self.size.y + BAND - board.y) / 2.0 - 2.0, board.x, board.y);
        let left = self.board.max.x + 12.0;
        let (above, below) = if room.is_title { (64.0, 0.0) } else { (TARGET, TARGET) };
        self.far = rect(left, BAND + 4.0, column, above);
        self.near = rect(left, self.size.y - below - 4.0, column, below);
        self.panel = Rect::new(left, self.far.max.y + 2.0, left + column, self.near.min.y - 2.0);
    }

    fn divide_tall(&mut self, room: Room) {
        let (above, plate) = if room.is_title { (82.0, 0.0) } else { (48.0, 46.0) };
        let below = room.tall;
        let bars = BAND + above + plate + 26.0;
        let least = self.plan.reach().y * 2.0 * (TARGET + 1.0);
        let board =
            self.fit_board(Vec2::new(self.size.x - 8.0, (self.size.y - bars - below).max(least)));
        let spare = self.size.y - bars - below - board.y;
        let width = board.x.max(460.0).min(self.size.x - 20.0);
        let left = (self.size.x - width) / 2.0;
        self.far = rect(left, BAND + 4.0 + spare.max(0.0) * 0.35, width, above);
        self.board = rect((self.size.x - board.x) / 2.0, self.far.max.y + 4.0, board.x, board.y);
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

    /// The size of the numbers on the board.
    pub fn number_size(&self) -> u8 {
        ((self.unit * 0.07).round() * 2.0).clamp(12.0, 22.0) as u8
    }
}

pub fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    table: Res<Table>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let room = Room::of(&table.mode);
    if layout.set_if_neq(Layout::new(
        window.size(),
        window.scale_factor(),
        room,
        table.game.near_side(),
    )) {
        ui_scale.0 = layout.scale;
    }
}

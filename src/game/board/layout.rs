//! Divides the window among the board, the two players' plates and the panel.

use bevy::prelude::*;

use super::geometry::{BoardGeometry, Seat};
use crate::game::ui::widgets::{BODY, LEAD};
use crate::game::ui::{MIN_TOUCH_SIZE, NoticeTop, Viewport};
use crate::game::view::{PanelHeight, Presentation, Views};
use crate::rules::Side;

/// The kind of window, which decides how it is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenShape {
    /// A desktop or a tablet on its side: bars above and below the board.
    Wide,
    /// A phone on its side: a panel stands beside the board.
    Short,
    /// An upright screen: one column.
    Tall,
}

/// Where the board and everything around it stand. All lengths are in the viewport's units.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub viewport: Viewport,
    pub shape: ScreenShape,
    pub geometry: BoardGeometry,
    /// The length of one board unit.
    pub unit: f32,
    pub board: Rect,
    /// The bar above the board, which ends in the corner button.
    pub head: Rect,
    far_plate: Rect,
    near_plate: Rect,
    pub panel: Rect,
    /// Where the buttons stand in the full-board layout. `panel` is then only the status line.
    pub tools: Option<Rect>,
    /// The status line of a player who sits at the far end of an upright screen.
    pub far_status_line: Option<Rect>,
}

impl Default for Layout {
    fn default() -> Self {
        Layout::new(default(), None, MIN_TOUCH_SIZE, false, Side::South)
    }
}

fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::new(left, top, left + width, top + height)
}

impl Layout {
    /// With `has_banner`, a banner takes the place of the players' plates.
    fn new(
        viewport: Viewport,
        panel: Option<PanelHeight>,
        min_pit: f32,
        has_banner: bool,
        near: Side,
    ) -> Layout {
        let size = viewport.size;
        let shape = if size.x >= 760.0 && size.y >= 520.0 && size.x >= size.y {
            ScreenShape::Wide
        } else if size.x > size.y && size.y < 540.0 {
            ScreenShape::Short
        } else {
            ScreenShape::Tall
        };
        let mut layout = Layout {
            viewport,
            shape,
            geometry: BoardGeometry { upright: size.y > size.x, near },
            unit: 1.0,
            board: Rect::default(),
            head: Rect::default(),
            far_plate: Rect::default(),
            near_plate: Rect::default(),
            panel: Rect::default(),
            tools: None,
            far_status_line: None,
        };
        match (shape, panel) {
            (ScreenShape::Tall, None) => layout.divide_tall_without_panel(size, 0.0),
            (_, None) => layout.divide_wide_without_panel(size),
            (ScreenShape::Wide, Some(panel)) => layout.divide_wide(size, panel.wide, has_banner),
            (ScreenShape::Short, Some(_)) => layout.divide_short(size, min_pit, has_banner),
            (ScreenShape::Tall, Some(panel)) => {
                layout.divide_tall(size, panel.tall, min_pit, has_banner)
            }
        }
        layout
    }

    /// The full-board layout for a window of this size.
    #[cfg(test)]
    pub fn full_board(size: Vec2) -> Layout {
        let viewport = Viewport { scale: 1.0, pixel_ratio: 3.0, size };
        Layout::new(viewport, None, MIN_TOUCH_SIZE, false, Side::South)
    }

    /// The unit of the largest board that this window ever shows.
    pub fn largest_unit(&self) -> f32 {
        Layout::new(self.viewport, None, MIN_TOUCH_SIZE, false, self.geometry.near).unit
    }

    /// Makes the board as large as fits in `space`, and puts it in the middle.
    fn fit_board(&mut self, space: Rect) {
        let units = self.geometry.half_size() * 2.0;
        self.unit = (space.size() / units).min_element().max(8.0);
        self.board = Rect::from_center_size(space.center(), units * self.unit);
    }

    fn bar_height(&self) -> f32 {
        if self.is_wide() { 56.0 } else { MIN_TOUCH_SIZE }
    }

    /// A bar across the window, a little inside its edges.
    fn bar(&self, top: f32) -> Rect {
        let whole = self.viewport.size.x;
        let width = match self.shape {
            ScreenShape::Wide => (self.board.width() - 40.0).max(1100.0).min(whole - 48.0),
            ScreenShape::Short => whole - 24.0,
            ScreenShape::Tall => self.board.width().max(460.0).min(whole - 24.0),
        };
        rect((whole - width) / 2.0, top, width, self.bar_height())
    }

    /// Puts the plates at the left ends of `head` and `foot`, with `reserved` left free.
    fn place_plates(&mut self, head: Rect, foot: Rect, reserved: f32) {
        let width = (foot.width() - reserved).min(if self.is_wide() { 350.0 } else { 270.0 });
        let plate = |bar: Rect| rect(bar.min.x, bar.min.y, width, bar.height());
        self.head = head;
        self.far_plate = plate(head);
        self.near_plate = plate(foot);
    }

    /// On an upright screen, the full-board layout gives up some of the board for a second status line.
    fn add_far_status_line(&mut self) {
        if self.shape == ScreenShape::Tall && self.tools.is_some() {
            let line = rect(self.head.min.x, self.head.max.y, self.head.width(), 40.0);
            self.divide_tall_without_panel(self.viewport.size, line.height());
            self.far_status_line = Some(line);
        }
    }

    fn divide_tall_without_panel(&mut self, size: Vec2, above_board: f32) {
        let top = MIN_TOUCH_SIZE + 10.0 + above_board;
        let bottom = size.y - MIN_TOUCH_SIZE - 8.0;
        self.fit_board(Rect::new(6.0, top, size.x - 6.0, bottom - MIN_TOUCH_SIZE - 12.0));
        let foot = self.bar(bottom);
        self.place_plates(self.bar(6.0), foot, 2.0 * MIN_TOUCH_SIZE + 12.0);
        self.tools = Some(Rect { min: Vec2::new(self.near_plate.max.x, bottom), ..foot });
        self.panel = Rect::new(foot.min.x, self.board.max.y + 4.0, foot.max.x, bottom);
    }

    fn divide_wide_without_panel(&mut self, size: Vec2) {
        let margin = if self.is_wide() { 10.0 } else { 3.0 };
        let tools = if self.is_wide() { 250.0 } else { 2.0 * MIN_TOUCH_SIZE + 12.0 };
        let bar = self.bar_height() + 1.6 * margin;
        self.fit_board(Rect::new(16.0, bar, size.x - 16.0, size.y - bar - margin));
        let foot = self.bar(size.y - self.bar_height() - margin);
        self.place_plates(self.bar(margin), foot, foot.width() * 0.64);
        let tools = rect(foot.max.x - tools, foot.min.y, tools, foot.height());
        self.panel = Rect::new(self.near_plate.max.x, foot.min.y, tools.min.x, foot.max.y);
        self.tools = Some(tools);
    }

    fn divide_wide(&mut self, size: Vec2, panel: f32, has_banner: bool) {
        let extra_height = if size.x < 1100.0 && !has_banner { 60.0 } else { 0.0 };
        let above = if has_banner { 118.0 } else { self.bar_height() };
        let below = panel + extra_height;
        self.fit_board(Rect::new(24.0, above + 16.0, size.x - 24.0, size.y - below - 28.0));
        let head = self.bar(self.board.min.y - above - 6.0);
        let foot = self.bar(self.board.max.y + 18.0);
        let head = rect(head.min.x, head.min.y, head.width(), above);
        self.place_plates(head, foot, foot.width() * 0.7);
        let left = if has_banner { foot.min.x } else { self.near_plate.max.x + 8.0 };
        self.panel = Rect::new(left, foot.min.y, foot.max.x, foot.min.y + below);
    }

    fn divide_short(&mut self, size: Vec2, min_pit: f32, has_banner: bool) {
        let width = (size.x - 340.0).max(self.geometry.half_size().x * 2.0 * (min_pit + 0.5));
        let above = if has_banner { 72.0 } else { MIN_TOUCH_SIZE };
        let below = if has_banner { 0.0 } else { MIN_TOUCH_SIZE };
        self.fit_board(Rect::new(6.0, above + 8.0, width + 6.0, size.y - below - 10.0));
        let head = rect(10.0, (self.board.min.y - above - 10.0).max(4.0), width - 4.0, above);
        let foot =
            rect(10.0, (self.board.max.y + 12.0).min(size.y - below - 4.0), width - 4.0, below);
        self.place_plates(head, foot, MIN_TOUCH_SIZE + 6.0);
        self.panel = Rect::new(width + 16.0, 4.0, size.x - 8.0, size.y - 4.0);
    }

    fn divide_tall(&mut self, size: Vec2, panel: f32, min_pit: f32, has_banner: bool) {
        let top = if has_banner { 92.0 } else { MIN_TOUCH_SIZE + 8.0 };
        let length = self.geometry.half_size().y * 2.0;
        let spare = size.y - top - panel - 10.0;
        // Where the board would get too small, both plates share the head.
        let below =
            if has_banner || spare - MIN_TOUCH_SIZE < 62.0 * length { 0.0 } else { MIN_TOUCH_SIZE };
        let min_pit = if has_banner { 0.0 } else { min_pit };
        let height = (spare - below).max(length * (min_pit + 0.5));
        self.fit_board(rect(6.0, top, size.x - 12.0, height));
        let head = self.bar(4.0);
        let foot = self.bar(top + height + 6.0);
        let head = rect(head.min.x, head.min.y, head.width(), top - 8.0);
        if below > 0.0 {
            self.place_plates(head, foot, MIN_TOUCH_SIZE + 6.0);
        } else {
            let half = (head.width() - MIN_TOUCH_SIZE) / 2.0;
            self.place_plates(
                head,
                Rect { min: head.min + Vec2::X * half, ..head },
                MIN_TOUCH_SIZE + 2.0,
            );
        }
        self.panel = Rect::new(foot.min.x, foot.min.y + below, foot.max.x, size.y - 4.0);
    }

    pub fn plate(&self, seat: Seat) -> Rect {
        seat.pick(self.near_plate, self.far_plate)
    }

    /// Where a point of the board is in the interface.
    pub fn on_screen(&self, on_board: Vec2) -> Vec2 {
        self.board.center() + on_board * Vec2::new(self.unit, -self.unit)
    }

    /// The transform that stands at a point of the interface, with units of this length and y up.
    pub fn in_world(&self, on_screen: Vec2, unit: f32) -> Transform {
        let Viewport { scale, size, .. } = self.viewport;
        let at = (on_screen - size / 2.0) * scale;
        Transform::from_xyz(at.x, -at.y, 0.0).with_scale(Vec2::splat(unit * scale).extend(1.0))
    }

    pub fn is_wide(&self) -> bool {
        self.shape == ScreenShape::Wide
    }

    /// The size of running text.
    pub fn prose_size(&self) -> u8 {
        if self.is_wide() { LEAD } else { BODY }
    }

    /// The size of the tags on the board.
    pub fn number_size(&self) -> u8 {
        ((self.unit * 0.04 + 4.6).round() * 2.0).clamp(10.0, 22.0) as u8
    }

    /// The size of the pits' counts. It is as large as fits on the wood between the pits.
    pub fn count_size(&self) -> u8 {
        let share = if self.geometry.upright { 0.25 } else { 0.22 };
        (self.unit * share).clamp(10.0, 28.0) as u8
    }
}

pub fn lay_out(
    viewport: Res<Viewport>,
    views: Views,
    mut layout: ResMut<Layout>,
    mut notice_top: ResMut<NoticeTop>,
) {
    let Presentation { panel_height: room, is_read_only, has_banner, .. } =
        *views.front().presentation;
    let near = views.game().near_side();
    let min_pit = if is_read_only { 36.0 } else { MIN_TOUCH_SIZE };
    let mut next = Layout::new(*viewport, room, min_pit, has_banner, near);
    if views.shows_running() && views.game().is_face_to_face() {
        next.add_far_status_line();
    }
    // On the title screen, a lower notice would cover Play.
    let spares_banner = has_banner && !views.shows_home();
    notice_top.set_if_neq(NoticeTop(if spares_banner { next.head.max.y } else { 0.0 }));
    layout.set_if_neq(next);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_phone_the_board_stands_upright_with_its_pits_76_pixels_apart() {
        let layout = Layout::full_board(Vec2::new(390.0, 760.0));
        assert!(layout.board.height() > layout.board.width());
        assert!(layout.geometry.cell().min_element() * layout.unit >= 76.0);
    }
}

//! Buttons, choices, fields and scrolling areas, in the board's style.

use bevy::prelude::*;

use super::TARGET;
use super::element::{Content, Control, Element, Kind, Role, column, picture, row, text};
use crate::game::actions::Action;
use crate::game::art::Shape;
use crate::game::theme::palette;

pub const SMALL: u8 = 13;
pub const BODY: u8 = 15;
pub const LEAD: u8 = 18;
pub const HEADING: u8 = 24;

/// Anything that can be pressed, with `name` as its spoken label.
pub fn pressable(face: Element, name: String, action: Action) -> Element {
    face.fill(palette::BUTTON)
        .edge(1.0, palette::BUTTON_EDGE)
        .rounded(14.0)
        .role(Role::Control(Control { action, name, enabled: true, kind: Kind::Button }))
        .style(|node| {
            (node.min_width, node.min_height, node.flex_shrink) = (px(TARGET), px(TARGET), 0.0)
        })
}

pub fn button(label: String, action: Action) -> Element {
    let face = row([text(label.clone(), BODY).centred()]).centred().gap(6.0).padding(7.0, 2.0);
    pressable(face, label, action)
        .style(|node| (node.flex_grow, node.max_width) = (1.0, percent(100)))
}

pub fn icon_button(icon: Shape, name: String, action: Action) -> Element {
    pressable(row([picture(icon, 18.0, palette::CREAM)]).centred(), name, action)
}

/// The chosen one is filled and ticked, so that colour is not all that tells it.
pub fn choice(label: String, chosen: bool, action: Action) -> Element {
    let choice = button(label, action).kind(Kind::Choice(chosen));
    if !chosen {
        return choice;
    }
    let mut choice = choice.fill(palette::CREAM).edge(1.0, palette::CREAM).gap(3.0);
    choice.children.insert(0, picture(Shape::Tick, 12.0, palette::INK));
    choice.tint(palette::INK).bold()
}

pub fn switch(label: String, on: bool, action: Action) -> Element {
    let tick = picture(Shape::Tick, 15.0, if on { palette::INK } else { Color::NONE });
    let socket = row([tick]).centred().sized(24.0, 24.0).rounded(6.0).edge(2.0, palette::CREAM);
    let face = row([
        socket.fill(if on { palette::CREAM } else { Color::NONE }),
        text(label.clone(), BODY).stretch(),
    ]);
    pressable(face.gap(10.0).padding(10.0, 4.0), label, action).kind(Kind::Choice(on))
}

pub fn field(name: String, value: &str, action: Action) -> Element {
    let shown = if value.is_empty() {
        text(name.clone(), BODY).tint(palette::SAND)
    } else {
        text(value, BODY)
    };
    let face = row([shown]).padding(12.0, 2.0).style(|node| node.overflow = Overflow::clip());
    pressable(face, name, action)
        .kind(Kind::Field(value.to_owned()))
        .fill(palette::INK)
        .rounded(8.0)
}

/// A row of buttons that share its width, and wrap if they must.
pub fn buttons(buttons: impl IntoIterator<Item = Element>) -> Element {
    row(buttons)
        .gap(6.0)
        .rigid()
        .style(|node| (node.flex_wrap, node.align_items) = (FlexWrap::Wrap, AlignItems::Stretch))
}

/// Buttons of equal width, `across` to a row.
pub fn grid(across: u16, buttons: impl IntoIterator<Item = Element>) -> Element {
    column(buttons).gap(6.0).rigid().style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(across, 1.0);
    })
}

/// A column that scrolls when it has too little room, with a thumb to show that it does.
pub fn scroller(gap: f32, children: impl IntoIterator<Item = Element>) -> Element {
    // The padding keeps focus rings from being clipped, and the margin takes it back.
    let area = column(children.into_iter().map(Element::rigid))
        .gap(gap)
        .padding(5.0, 5.0)
        .role(Role::Scroller);
    let area = area.style(|node| {
        (node.overflow, node.min_height, node.flex_grow) = (Overflow::scroll_y(), px(0), 1.0)
    });
    let thumb =
        Element::default().fill(palette::SAND).rounded(2.0).role(Role::ScrollThumb).style(|node| {
            (node.position_type, node.right, node.width) = (PositionType::Absolute, px(-2), px(4));
        });
    column([area, thumb]).style(|node| {
        (node.min_height, node.flex_grow, node.margin) = (px(0), 1.0, UiRect::all(px(-5)))
    })
}

impl Element {
    fn control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Role::Control(control) = &mut self.look.role {
            change(control);
        }
        self
    }

    pub fn kind(self, kind: Kind) -> Self {
        self.control(|control| control.kind = kind)
    }

    /// Gives it a spoken label that says more than its face.
    pub fn named(self, name: String) -> Self {
        self.control(|control| control.name = name)
    }

    pub fn primary(self) -> Self {
        self.bold()
            .kind(Kind::Primary)
            .fill(palette::AMBER)
            .edge(1.0, palette::AMBER)
            .tint(palette::INK)
    }

    pub fn large(mut self) -> Self {
        for child in &mut self.children {
            if let Content::Text { size, .. } = &mut child.look.content {
                *size = LEAD;
            }
        }
        self.style(|node| node.min_height = px(54))
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled {
            return self;
        }
        self.control(|control| control.enabled = false)
            .fill(Color::NONE)
            .edge(1.0, palette::BUTTON)
            .tint(palette::FADED)
    }
}

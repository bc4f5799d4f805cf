//! Buttons, choices, fields and scrolling areas.

use bevy::prelude::*;

use super::element::{Control, ControlKind, Element, Role, column, picture, row, text};
use super::{Action, MIN_TOUCH_SIZE, Shortcut};
use crate::game::theme::{Shape, Words, palette, say};

pub const TINY: u8 = 11;
pub const SMALL: u8 = 13;
pub const BODY: u8 = 15;
pub const LEAD: u8 = 18;
pub const HEADING: u8 = 24;

impl Words {
    pub fn button(&self, key: &str, action: impl Into<Action>) -> Element {
        button(say!(self, key), action)
    }

    /// A button of a menu, with its icon over its label.
    pub fn tile(&self, icon: Shape, key: &str, action: impl Into<Action>) -> Element {
        let label = say!(self, key);
        let face = column([picture(icon, 24.0, palette::AMBER), text(&label, SMALL).centred()]);
        let tile = pressable(face.centred().gap(3.0), label, action).rounded(16.0);
        // This leaves room for a second line, for which a grid would not make any.
        tile.style(|node| node.min_height = px(64))
    }
}

pub fn note(note: String) -> Element {
    text(note, SMALL).tint(palette::SAND)
}

/// A whole-width button with a heading, a second line, and at its end a figure or else an arrow.
pub fn entry(heading: String, detail: String, figure: String, action: Action) -> Element {
    let spoken = format!("{heading}. {}. {figure}", detail.trim_end_matches('.'));
    let end = if figure.is_empty() {
        picture(Shape::Chevron, 14.0, palette::AMBER)
    } else {
        text(figure, BODY).bold().rigid()
    };
    let words = column([text(heading, BODY).bold(), note(detail)]).stretch();
    let face = row([words, end]);
    pressable(face.gap(8.0).padding(12.0, 6.0), spoken, action).rounded(14.0)
}

/// A large button with a round picture, and a small line over a name.
pub fn portrait_button(
    portrait: Element,
    above: String,
    name: String,
    action: impl Into<Action>,
) -> Element {
    let spoken = format!("{above}: {name}");
    let lines =
        column([text(above, TINY), text(name, BODY + 1).bold()]).style(|node| node.flex_grow = 1.0);
    pressable(row([portrait, lines]).gap(10.0), spoken, action).rounded(27.0).style(|node| {
        node.min_height = px(54);
        node.padding = UiRect::new(px(4), px(16), px(0), px(0));
    })
}

/// Anything that can be pressed, with `name` as its spoken label.
pub fn pressable(face: Element, name: String, action: impl Into<Action>) -> Element {
    face.fill(palette::BUTTON)
        .edge(1.0, palette::BUTTON_EDGE)
        .rounded(22.0)
        .role(Role::Control(Control::new(ControlKind::Button, name, action)))
        .style(|node| {
            node.min_width = px(MIN_TOUCH_SIZE);
            node.min_height = px(MIN_TOUCH_SIZE);
            node.flex_shrink = 0.0;
        })
}

pub fn button(label: String, action: impl Into<Action>) -> Element {
    let face = row([text(label.clone(), BODY).centred()]).centred().gap(6.0).padding(7.0, 2.0);
    pressable(face, label, action).style(|node| {
        node.flex_grow = 1.0;
        node.max_width = percent(100);
    })
}

pub fn icon_button(icon: Shape, name: String, action: impl Into<Action>) -> Element {
    pressable(row([picture(icon, 18.0, palette::CREAM)]).centred(), name, action)
}

/// One of several choices. The chosen one has a tick, so that colour is not its only mark.
pub fn choice(label: String, chosen: bool, action: impl Into<Action>) -> Element {
    let choice = button(label, action).kind(ControlKind::Choice(chosen));
    if !chosen {
        return choice;
    }
    let choice = choice.with_icon(picture(Shape::Tick, 12.0, palette::INK)).gap(3.0);
    choice.fill(palette::CREAM).edge(1.0, palette::CREAM).tint(palette::INK).bold()
}

pub fn switch(label: String, on: bool, action: impl Into<Action>) -> Element {
    let tick = picture(Shape::Tick, 15.0, if on { palette::INK } else { Color::NONE });
    let checkbox = row([tick]).centred().sized(24.0, 24.0).rounded(6.0).edge(2.0, palette::CREAM);
    let checkbox = checkbox.fill(if on { palette::CREAM } else { Color::NONE });
    let face = row([checkbox, text(label.clone(), BODY).stretch()]);
    pressable(face.gap(10.0).padding(14.0, 4.0), label, action).kind(ControlKind::Choice(on))
}

pub fn field(name: String, value: &str, longest: usize, action: impl Into<Action>) -> Element {
    let shown =
        if value.is_empty() { text(&name, BODY).tint(palette::SAND) } else { text(value, BODY) };
    let one_line = column([shown]).rigid().style(|node| node.width = px(400));
    let face = row([one_line]).padding(12.0, 2.0).style(|node| {
        node.overflow = Overflow::clip();
        node.overflow_clip_margin = OverflowClipMargin::content_box();
    });
    let field = pressable(face, name, action).kind(ControlKind::Field(value.into()));
    field.control(|control| control.longest = Some(longest)).fill(palette::INK).rounded(8.0)
}

/// A row of buttons that share its width, and wrap if they must.
pub fn buttons(buttons: impl IntoIterator<Item = Element>) -> Element {
    row(buttons).gap(6.0).rigid().style(|node| {
        node.flex_wrap = FlexWrap::Wrap;
        node.align_items = AlignItems::Stretch;
    })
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
    // A lone button would swell into the spare room, and move the rows below it.
    let children =
        children.into_iter().map(|child| child.rigid().style(|node| node.flex_grow = 0.0));
    // The padding keeps focus rings from being clipped, and the margin takes it back.
    let area = column(children).gap(gap).padding(5.0, 5.0);
    let area =
        area.role(Role::Scroller).growing().style(|node| node.overflow = Overflow::scroll_y());
    let thumb =
        Element::default().fill(palette::SAND).rounded(2.0).role(Role::ScrollThumb).style(|node| {
            node.position_type = PositionType::Absolute;
            node.right = px(-2);
            node.width = px(4);
        });
    column([area, thumb]).growing().style(|node| node.margin = UiRect::all(px(-5)))
}

impl Element {
    fn control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Role::Control(control) = &mut self.look.role {
            change(control);
        }
        self
    }

    pub fn kind(self, kind: ControlKind) -> Self {
        self.control(|control| control.kind = kind)
    }

    pub fn shortcut(self, shortcut: Shortcut) -> Self {
        self.control(|control| control.shortcut = Some(shortcut))
    }

    /// Gives it a spoken label that says more than its face.
    pub fn named(self, name: String) -> Self {
        self.control(|control| control.name = name)
    }

    pub fn primary(self) -> Self {
        let filled = self.fill(palette::AMBER).edge(1.0, palette::AMBER);
        filled.bold().tint(palette::INK).kind(ControlKind::Primary)
    }

    /// Shows only its label, until it is pointed at.
    pub fn quiet(self) -> Self {
        self.fill(palette::BUTTON.with_alpha(0.0)).edge(1.0, Color::NONE)
    }

    pub fn large(self) -> Self {
        self.text_size(LEAD).rounded(27.0).style(|node| node.min_height = px(54))
    }

    /// Sets how far down a [`scroller`] starts.
    pub fn scrolled(mut self, down: f32) -> Self {
        self.children[0].look.scroll = down;
        self
    }

    /// Takes an equal share of its row or column, whatever it holds.
    pub fn equal_share(self) -> Self {
        self.style(|node| {
            node.flex_basis = px(0);
            node.flex_grow = 1.0;
        })
    }

    /// Makes a double press count as one.
    pub fn single_press(self) -> Self {
        self.control(|control| control.repeats = false)
    }

    pub fn compact(self) -> Self {
        self.text_size(SMALL).padding(3.0, 2.0)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled {
            return self;
        }
        let faded = self.fill(Color::NONE).tint(palette::FADED);
        let faded = faded.edge(1.0, palette::BUTTON_EDGE.with_alpha(0.06));
        faded.control(|control| control.enabled = false)
    }
}

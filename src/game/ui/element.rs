//! The interface as plain data. A screen is described as a tree of [`Element`]s.

use std::any::TypeId;

use bevy::prelude::*;

use super::{Action, Shortcut};
use crate::game::theme::{Shape, Wood, palette};

/// A node in the description of a screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub look: Look,
    pub children: Vec<Element>,
}

/// Everything about an element but its children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// An element whose key changes is a new one: it loses its focus and scrolling, and enters again.
    pub key: Option<ElementKey>,
    pub node: Node,
    pub fill: Color,
    pub edge: Color,
    pub content: Content,
    pub role: Role,
    /// The clockwise rotation, in half turns.
    pub half_turns: f32,
    /// How far a scrolling area is scrolled, at first and whenever this changes.
    pub scroll: f32,
    pub pops_in: bool,
    pub focused: bool,
}

/// What tells an element from another one in the same place.
#[derive(Clone, Debug, PartialEq)]
pub enum ElementKey {
    Text(String),
    /// The event that opened a menu.
    Menu(Action),
    /// The type of a view's mode. The running game has none.
    Mode(Option<TypeId>),
}

impl<T: Into<String>> From<T> for ElementKey {
    fn from(text: T) -> ElementKey {
        ElementKey::Text(text.into())
    }
}

impl Default for Element {
    fn default() -> Element {
        Element {
            look: Look { fill: Color::NONE, edge: Color::NONE, ..default() },
            children: Vec::new(),
        }
    }
}

/// What an element draws.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    Text {
        text: String,
        size: u8,
        bold: bool,
        colour: Color,
        centred: bool,
    },
    Picture(Shape, Color),
    Wood(Wood),
    /// An image, with the colour that it is multiplied by.
    Painting(Handle<Image>, Color),
    /// A text that its children show, word by word.
    Words(String),
}

/// What an element is to input and to a screen reader.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Role {
    /// Its text, if it has any, is read as it stands.
    #[default]
    Plain,
    Heading,
    /// It is read as this text, whatever it holds. The text is empty for a decoration.
    Described(String),
    /// It is announced whenever it changes.
    Status(String),
    Alert,
    /// An alert that is read as this, whatever it holds.
    Announced(String),
    Control(Control),
    /// Nothing before it can be reached.
    Modal,
    /// It takes presses, so that they do not reach what lies beneath.
    Surface,
    Scroller,
    ScrollThumb,
}

/// An element that can be focused and pressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub action: Action,
    pub name: String,
    pub enabled: bool,
    pub kind: ControlKind,
    pub shortcut: Option<Shortcut>,
    /// Whether two quick presses count as two.
    pub repeats: bool,
    /// Whether a finger's first tap only shows what it would do.
    pub previews: bool,
    /// The most characters that a field takes.
    pub longest: Option<usize>,
}

impl Control {
    pub fn new(kind: ControlKind, name: String, action: impl Into<Action>) -> Control {
        let action = action.into();
        let enabled = true;
        let repeats = true;
        let previews = false;
        Control { action, name, enabled, kind, shortcut: None, repeats, previews, longest: None }
    }
}

/// The kinds of control.
#[derive(Clone, Debug, PartialEq)]
pub enum ControlKind {
    Button,
    /// The button that takes the focus first.
    Primary,
    /// One of several choices, or a switch, and whether it is on.
    Choice(bool),
    /// A line of text that can be edited.
    Field(String),
    /// A named place on the board behind the interface, such as a pit.
    Hotspot(String),
}

pub fn nothing() -> Element {
    Element::default().style(|node| node.display = Display::None)
}

pub fn row(children: impl IntoIterator<Item = Element>) -> Element {
    Element { children: children.into_iter().collect(), ..default() }
        .style(|node| node.align_items = AlignItems::Center)
}

pub fn column(children: impl IntoIterator<Item = Element>) -> Element {
    Element { children: children.into_iter().collect(), ..default() }
        .style(|node| node.flex_direction = FlexDirection::Column)
}

pub fn text(text: impl Into<String>, size: u8) -> Element {
    let text = text.into();
    let colour = palette::CREAM;
    Element::with_content(Content::Text { text, size, bold: false, colour, centred: false })
}

pub fn picture(shape: Shape, size: f32, colour: Color) -> Element {
    Element::with_content(Content::Picture(shape, colour)).sized(size, size)
}

/// As wide as its column, and `aspect` times as wide as it is tall.
pub fn painting(image: Handle<Image>, aspect: f32) -> Element {
    Element::with_content(Content::Painting(image, Color::WHITE)).style(|node| {
        node.width = percent(100);
        node.aspect_ratio = Some(aspect);
    })
}

impl Element {
    pub(super) fn with_content(content: Content) -> Element {
        Element { look: Look { content, ..Element::default().look }, ..default() }
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.look.node);
        self
    }

    /// Puts an icon before its other children.
    pub fn with_icon(mut self, icon: Element) -> Self {
        self.children.insert(0, icon);
        self
    }

    /// Places it in its parent, outside the flow.
    pub fn at(self, rect: Rect) -> Self {
        self.sized(rect.width(), rect.height()).style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(rect.min.x);
            node.top = px(rect.min.y);
        })
    }

    pub fn sized(self, width: f32, height: f32) -> Self {
        self.style(|node| {
            node.width = px(width);
            node.height = px(height);
            node.flex_shrink = 0.0;
        })
    }

    /// Takes the spare room, and gives way when there is none.
    pub fn stretch(self) -> Self {
        if matches!(self.look.content, Content::Text { .. }) {
            // Bevy gives no height to a text whose minimum size is 0.
            return column([self]).stretch();
        }
        self.growing().equal_share().style(|node| node.min_width = px(0))
    }

    /// Takes the spare height of its column, and may become shorter than its content.
    pub(super) fn growing(self) -> Self {
        self.style(|node| {
            node.min_height = px(0);
            node.flex_grow = 1.0;
        })
    }

    /// Keeps it from shrinking.
    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| {
            node.row_gap = px(gap);
            node.column_gap = px(gap);
        })
    }

    pub fn padding(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Centres its text, or its children.
    pub fn centred(mut self) -> Self {
        if let Content::Text { centred, .. } = &mut self.look.content {
            *centred = true;
        }
        self.style(|node| {
            node.justify_content = JustifyContent::Center;
            node.align_items = AlignItems::Center;
        })
    }

    pub fn fill(mut self, fill: Color) -> Self {
        self.look.fill = fill;
        self
    }

    pub fn made_of(mut self, wood: Wood) -> Self {
        self.look.content = Content::Wood(wood);
        self
    }

    /// Every text that it shows.
    pub fn texts(&self) -> Vec<&str> {
        match &self.look.content {
            Content::Text { text, .. } => vec![text],
            _ => self.children.iter().flat_map(Element::texts).collect(),
        }
    }

    pub fn edge(mut self, width: f32, colour: Color) -> Self {
        self.look.edge = colour;
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    /// Changes its content, and its children's.
    fn change_contents(mut self, change: impl Fn(&mut Content) + Copy) -> Self {
        change(&mut self.look.content);
        self.children =
            self.children.into_iter().map(|child| child.change_contents(change)).collect();
        self
    }

    pub fn bold(self) -> Self {
        self.change_contents(|content| {
            if let Content::Text { bold, .. } = content {
                *bold = true;
            }
        })
    }

    pub fn text_size(self, wanted: u8) -> Self {
        self.change_contents(|content| {
            if let Content::Text { size, .. } = content {
                *size = wanted;
            }
        })
    }

    pub fn tint(self, tint: Color) -> Self {
        self.change_contents(|content| {
            if let Content::Text { colour, .. } | Content::Picture(_, colour) = content {
                *colour = tint;
            }
        })
    }

    /// Sets the brightness of its paintings, from 0 to 1.
    pub fn dimmed(self, brightness: f32) -> Self {
        self.change_contents(|content| {
            if let Content::Painting(_, shade) = content {
                *shade = Color::linear_rgb(brightness, brightness, brightness);
            }
        })
    }

    pub fn role(mut self, role: Role) -> Self {
        self.look.role = role;
        self
    }

    pub fn decorative(self) -> Self {
        self.role(Role::Described(String::new()))
    }

    pub fn key(mut self, key: impl Into<ElementKey>) -> Self {
        self.look.key = Some(key.into());
        self
    }

    pub fn popping_in(mut self) -> Self {
        self.look.pops_in = true;
        self
    }

    pub fn upside_down(mut self, turned: bool) -> Self {
        self.look.half_turns = f32::from(turned);
        self
    }
}

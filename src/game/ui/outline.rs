//! The interface in reading order: what input can reach, and what a screen reader is told.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiGlobalTransform};

use super::element::Control;
use crate::game::actions::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    Heading(String),
    Status(String),
    Alert(String),
    Control(Control),
    Surface,
    Scroller,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub entity: Entity,
    pub part: Part,
    /// False under an open menu.
    pub reachable: bool,
    pub scroller: Option<Entity>,
}

#[derive(Resource, Default, PartialEq)]
pub struct Outline(pub Vec<Item>);

impl Outline {
    pub fn reachable(&self) -> impl DoubleEndedIterator<Item = &Item> + Clone {
        self.0.iter().filter(|item| item.reachable)
    }

    pub fn controls(&self) -> impl DoubleEndedIterator<Item = (Entity, &Control)> + Clone {
        self.reachable().filter_map(|item| match &item.part {
            Part::Control(control) => Some((item.entity, control)),
            _ => None,
        })
    }

    pub fn control(&self, entity: Entity) -> Option<&Control> {
        self.controls().find(|&(candidate, _)| candidate == entity).map(|(_, control)| control)
    }

    pub fn offers(&self, action: &Action) -> bool {
        self.controls().any(|(_, control)| control.enabled && control.action == *action)
    }
}

impl Control {
    /// A pit answers even when it cannot be played, to say why.
    pub fn responds(&self) -> bool {
        self.enabled || self.is_pit()
    }

    pub fn is_pit(&self) -> bool {
        matches!(self.action, Action::Pit(_))
    }
}

/// Where nodes are in the window, in logical pixels.
#[derive(SystemParam)]
pub struct Geometry<'w, 's> {
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    layout: Res<'w, super::Layout>,
}

impl Geometry<'_, '_> {
    pub fn whole(&self, entity: Entity) -> Rect {
        self.nodes.get(entity).map_or(Rect::default(), |(node, transform, _)| {
            self.logical(Rect::from_center_size(transform.translation, node.size))
        })
    }

    /// The part that is not scrolled out of sight.
    pub fn visible(&self, entity: Entity) -> Rect {
        let clip = self.nodes.get(entity).ok().and_then(|(.., clip)| clip);
        clip.map_or(self.whole(entity), |clip| {
            self.whole(entity).intersect(self.logical(clip.clip))
        })
    }

    /// The topmost of the items at a point that `wanted` accepts.
    pub fn hit<'a>(
        &self,
        outline: &'a Outline,
        at: Vec2,
        wanted: fn(&Part) -> bool,
    ) -> Option<&'a Item> {
        outline
            .reachable()
            .rev()
            .find(|item| wanted(&item.part) && self.visible(item.entity).contains(at))
    }

    fn logical(&self, physical: Rect) -> Rect {
        Rect {
            min: physical.min / self.layout.pixel_ratio,
            max: physical.max / self.layout.pixel_ratio,
        }
    }
}

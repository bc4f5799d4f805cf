//! Draws the rivals' portraits, whose files are built into the desktop game.

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use crate::game::device::{DrawPortrait, PortraitDrawn};
use crate::game::frame::{Inbox, Phase, Phases};
use crate::ladder::Rival;

pub fn plugin(app: &mut App) {
    app.add_to_phase(Phase::Receive, draw_portraits);
}

fn draw_portraits(mut requests: MessageReader<DrawPortrait>, inbox: Res<Inbox>) {
    for &request in requests.read() {
        let inbox = inbox.clone();
        let task = async move { inbox.trigger(PortraitDrawn { request, rgba: draw(request) }) };
        AsyncComputeTaskPool::get().spawn(task).detach();
    }
}

fn draw(DrawPortrait { rival, pixels }: DrawPortrait) -> Vec<u8> {
    let tree =
        Tree::from_str(file(rival), &default(), &default()).expect("a portrait is valid SVG");
    let mut pixmap = Pixmap::new(3 * pixels, pixels).expect("a portrait has a size");
    let scale = pixels as f32 / tree.size().height();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.take_demultiplied()
}

fn file(rival: Rival) -> &'static str {
    match rival {
        Rival::Guide => include_str!("../../../../assets/portraits/guide.svg"),
        Rival::Innkeeper => include_str!("../../../../assets/portraits/innkeeper.svg"),
        Rival::Runner => include_str!("../../../../assets/portraits/runner.svg"),
        Rival::Weaver => include_str!("../../../../assets/portraits/weaver.svg"),
        Rival::Sower => include_str!("../../../../assets/portraits/sower.svg"),
        Rival::Potter => include_str!("../../../../assets/portraits/potter.svg"),
        Rival::Herder => include_str!("../../../../assets/portraits/herder.svg"),
        Rival::Mason => include_str!("../../../../assets/portraits/mason.svg"),
        Rival::Trader => include_str!("../../../../assets/portraits/trader.svg"),
        Rival::Farmer => include_str!("../../../../assets/portraits/farmer.svg"),
        Rival::Judge => include_str!("../../../../assets/portraits/judge.svg"),
        Rival::Oracle => include_str!("../../../../assets/portraits/oracle.svg"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_rival_has_three_round_faces_of_their_own() {
        let mut faces = HashSet::new();
        for rival in Rival::ALL {
            let path =
                format!("{}/assets/portraits/{}.svg", env!("CARGO_MANIFEST_DIR"), rival.word());
            assert_eq!(std::fs::read_to_string(path).unwrap(), file(rival));
            let rgba = draw(DrawPortrait { rival, pixels: 32 });
            for mood in 0..3 {
                let rows = Vec::from_iter(rgba.chunks(4 * 32).skip(mood).step_by(3));
                let alpha = |x: usize, y: usize| rows[y][4 * x + 3];
                assert_eq!((alpha(0, 0), alpha(16, 16)), (0, 255), "{rival:?}");
                assert!(faces.insert(rows.concat()), "{rival:?}");
            }
        }
    }
}

//! What stands by the board in a game by link and in a live one alike.

use crate::game::hud::{Bubble, Narrator, Panel};
use crate::game::modes::play::result;
use crate::game::ui::element::Element;

/// What a way of playing adds to the board while the game goes on.
pub struct During {
    pub tools: Vec<Element>,
    pub bubble: Option<Bubble>,
    pub remark: Option<String>,
}

/// And to a result.
pub struct After {
    pub onward: [Element; 2],
    /// It stands where Undo does in other games.
    pub third: Element,
    pub remark: Option<String>,
}

pub fn panel(voice: &Narrator, during: During, after: After) -> Panel {
    let scene = voice.table.scene();
    if !result::is_shown(scene) {
        let During { tools, bubble, remark } = during;
        let (message, rows) = (voice.account(), vec![tools]);
        return Panel { message, remark, bubble, gives_way: true, rows, ..Panel::default() };
    }
    if let Some(end) = scene.moment.round_end {
        return result::between_rounds(voice, &end, after.third);
    }
    let mut panel = result::panel(voice, after.onward, after.third);
    panel.message.extend(after.remark.iter().flat_map(|remark| [" ", remark]));
    panel.remark = after.remark.or(panel.remark);
    panel
}

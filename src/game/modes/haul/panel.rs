//! What stands around a haul's board: its number, the try, the task, and the way on.

use bevy::prelude::*;

use super::result::ResultMenu;
use super::{NextTry, OpenedHaul, Stage};
use crate::game::board::Layout;
use crate::game::hud::{Bubble, Narrator, Panel, add_panel};
use crate::game::modes::rules_pages::OpenRules;
use crate::game::sowing::Sowing;
use crate::game::theme::{Shape, palette, say};
use crate::game::ui::FocusState;
use crate::game::ui::element::{Role, column, text};
use crate::game::ui::widgets::{LEAD, note};
use crate::game::view::FrontView;
use crate::haul::TRIES;
use crate::rules::Rules;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    add_panel(app, panel);
}

fn panel(
    view: FrontView<(&OpenedHaul, &Session)>,
    narrator: Narrator,
    layout: Res<Layout>,
    sowing: Res<Sowing>,
    focus_state: Res<FocusState>,
) -> Panel {
    let (haul, session) = *view;
    let words = &narrator.words;
    let game = &session.game;
    let progress = &haul.progress;
    let best = haul.best.gain;
    let gain = game.position().gain_since(game.record.start());
    let tries = progress.gains.len();

    // On a phone the task covers the line that tells what a tapped pit does.
    let is_unstarted =
        !progress.is_begun() && focus_state.chosen.is_none() && session.refusal.is_none();
    let result = || vec![words.button("haul-result", ResultMenu(haul.number)).primary()];
    let bubble = match haul.stage {
        _ if sowing.is_active() => None,
        Stage::Trying if is_unstarted => Some((say!(words, "haul-task", best), Vec::new())),
        Stage::Tried => {
            let again = words.button("next-try", NextTry).primary().single_press();
            let left = TRIES.saturating_sub(tries);
            Some((say!(words, "haul-tried", gain, best, left), vec![again]))
        }
        Stage::Over => Some((say!(words, "haul-over", gain = progress.top_gain(), best), result())),
        Stage::Watching if gain == best => Some((say!(words, "haul-watched", best), result())),
        Stage::Trying | Stage::Ending | Stage::Watching => None,
    };

    let subtitle = match haul.stage {
        Stage::Watching => say!(words, "haul-best-turn"),
        Stage::Trying => say!(words, "haul-try", number = tries + 1, tries = TRIES),
        _ => say!(words, "haul-try", number = tries, tries = TRIES),
    };
    let subtitle = if progress.is_late { say!(words, "haul-late", subtitle) } else { subtitle };
    let title = say!(words, "haul-title", number = haul.number);
    let title = text(title, LEAD).bold().tint(palette::AMBER).role(Role::Heading);
    let rules = narrator.tool_button(&layout, Shape::Book, "rules", OpenRules(Rules::default(), 0));
    Panel {
        title: Some(column([title, note(subtitle)])),
        message: narrator.turn_report(),
        remark: (haul.stage == Stage::Trying).then(|| say!(words, "haul-goal", best)),
        bubble: bubble.map(|(text, buttons)| Bubble { text, edge: palette::AMBER, buttons }),
        can_be_overridden: true,
        rows: vec![vec![rules]],
        ..default()
    }
}

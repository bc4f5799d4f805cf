//! Keeps the AI working on the table's question, and plays the moves that nobody has to choose.

use bevy::prelude::*;

use super::schedule::{Schedule, Sowing};
use crate::ai::advisor::{Answer, Question};
use crate::game::redraw::Alarm;
use crate::game::save::{Settings, Speed};
use crate::game::screens::Menus;
use crate::game::table::{Mode, Table};

/// Where the AI runs: never on the frame's thread.
pub trait Brain: Send + Sync {
    /// Abandons any earlier question, and takes up this one if there is one.
    fn ask(&mut self, id: u32, question: Option<&Question>);
}

#[derive(Message, Debug)]
pub struct Reply {
    pub id: u32,
    pub answer: Answer,
}

#[derive(Resource)]
pub struct Thinker {
    brain: Box<dyn Brain>,
    id: u32,
    asked: Option<Question>,
}

impl Thinker {
    pub fn new(brain: impl Brain + 'static) -> Thinker {
        Thinker { brain: Box::new(brain), id: 0, asked: None }
    }
}

pub fn take_answers(
    mut replies: MessageReader<Reply>,
    mut thinker: ResMut<Thinker>,
    mut table: ResMut<Table>,
) {
    for reply in replies.read() {
        // The table may have changed earlier in this very frame.
        if reply.id == thinker.id
            && thinker.asked.take().is_some_and(|asked| Some(asked) == table.question())
        {
            table.accept(reply.answer.clone());
        }
    }
}

pub fn ask_questions(mut thinker: ResMut<Thinker>, table: Res<Table>) {
    let question = table.question();
    if question != thinker.asked {
        let id = thinker.id.wrapping_add(1);
        thinker.brain.ask(id, question.as_ref());
        (thinker.id, thinker.asked) = (id, question);
    }
}

pub fn play_automatic_moves(
    mut table: ResMut<Table>,
    (settings, menus, sowing, schedule): (Res<Settings>, Res<Menus>, Res<Sowing>, Res<Schedule>),
    mut alarm: ResMut<Alarm>,
) {
    if sowing.is_active() || table.show.is_some() || menus.top().is_some() {
        return;
    }
    let mut playable = table.playable();
    let is_forced = settings.play_only_move
        && playable.len() == 1
        && matches!(table.mode, Mode::Play)
        && table.game.is_at_latest();
    let Some(pit) = table.moment.planned.or(playable.next().filter(|_| is_forced)) else { return };
    // Long enough to read how the last move ended.
    let pause = match settings.speed {
        Speed::Slow => 1.4,
        Speed::Normal => 0.85,
        Speed::Fast => 0.45,
        Speed::Instant => 0.25,
    };
    if alarm.has_passed(schedule.rested_at, if table.finishing.is_some() { 0.1 } else { pause }) {
        table.play(pit);
    }
}

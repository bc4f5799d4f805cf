//! The rival's face on their plate, and what they say.

use super::Hud;
use crate::game::sowing::Sowing;
use crate::game::view::Naming;
use crate::journey::Stop;
use crate::ladder::{Mood, Reaction, Rival};
use crate::rules::Side;

impl Hud<'_, '_> {
    /// The rival who plays a side, in a view that names its players.
    pub(super) fn rival(&self, side: Side) -> Option<Rival> {
        let opponent = self.views.game().controllers[side].opponent()?;
        (self.views.front().presentation.naming == Naming::Players).then(|| Rival::of(opponent))
    }

    /// How the rival on `side` takes what the board has shown so far.
    pub(super) fn reaction(&self, side: Side) -> Reaction {
        let view = self.views.front();
        let game = &view.session.game;
        let silent = |mood| Reaction { mood, line: None };
        if view.session.phase().is_over() && game.is_over() {
            let contest = game.contest();
            let result = contest.result().or(contest.game_result());
            Reaction::to_result(result.and_then(|it| it.winner), side)
        } else if let Some(winner) = self.narrator.called_winner.0 {
            silent(Reaction::to_result(Some(winner), side).mood)
        } else if view.keeps_secret() || self.sowing.is_active() && *self.sowing != Sowing::Move {
            silent(Mood::Calm)
        } else {
            Reaction::during(&game.record, self.narrator.sown_ply(), side)
        }
    }

    /// What the rival on `side` says to the person in the running game.
    pub(super) fn rival_speech(&self, side: Side) -> Option<String> {
        let is_heard = self.settings.rivals_talk && self.views.shows_running();
        let rival = self.rival(side).filter(|_| self.views.game().own_side() == Some(!side))?;
        let line = self.reaction(side).line.filter(|_| is_heard)?;
        // The short stops come so fast that the same few lines would wear thin.
        if self.views.game().stop().is_some_and(Stop::repeats_rival) {
            return None;
        }
        // Sooner, the words would cover a callout or a score.
        let is_at_rest = self.is_choosing() && !self.callout_shown.0;
        let is_due = is_at_rest || self.views.session().phase().is_over();
        is_due.then(|| self.narrator.words.rival_line(rival, line))
    }
}

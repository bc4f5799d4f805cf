//! The status line in the full-board layout. It says only what the board cannot show.

use bevy::prelude::*;

use super::{CalledWin, Hud, with_sign};
use crate::game::sowing::{Sowing, is_quiet};
use crate::game::theme::{max_text_width, palette, say};
use crate::game::ui::element::{Element, column, row, text};
use crate::game::ui::widgets::{BODY, HEADING, SMALL, note};
use crate::rules::{GameEnd, MoveSummary, Position, Side};
use crate::session::{Controller, Prospect, has_choice};

/// For this many moves of a game, the line says what a threat's mark is for.
const EARLY_MOVES: usize = 10;
/// With this few loose seeds, quiet moves come too fast to be read about.
const HASTY_SEEDS: u8 = 12;

impl Hud<'_, '_> {
    /// The line for an animation, a preview, a refused pit or a hint, if there is one.
    pub(super) fn status_line(&self) -> Option<Element> {
        let narrator = &self.narrator;
        let words = &self.narrator.words;
        let lines = match (*self.sowing, self.pointed(), narrator.refusal(true)) {
            (Sowing::Race, ..) => vec![note(say!(words, "racing"))],
            (Sowing::Count, ..) if self.narrator.called_winner.0.is_some() => return None,
            (Sowing::Count, ..) => {
                let has_wegs = self.views.session().shown().end() == Some(GameEnd::AllInWegs);
                let key = if has_wegs { "counting" } else { "counting-left" };
                vec![text(say!(words, key), self.status_size())]
            }
            (Sowing::Deal, ..) => vec![text(say!(words, "dealing"), self.status_size())],
            (sowing, ..) if sowing.is_active() => return None,
            (_, Some(threat), _) if self.previewed_threat().is_some() => {
                vec![text(self.threat_in_brief(threat), self.status_size()).tint(palette::CORAL)]
            }
            (_, Some(summary), _) => {
                let outcome = self.outcome(summary, narrator.forecast_in_brief(summary));
                [outcome].into_iter().chain(self.preview_threat_line()).collect()
            }
            (.., Some(refusal)) => vec![text(refusal, self.status_size()).tint(palette::CORAL)],
            _ => {
                let again =
                    self.views.front().shows_clue().then(|| note(say!(words, "hint-again")));
                [text(narrator.hint()?, self.small_size())].into_iter().chain(again).collect()
            }
        };
        Some(centred_lines(lines))
    }

    /// The line while the player does nothing: how a move has just ended, or what is unusual.
    pub(super) fn idle_status_line(
        &self,
        remark: Option<String>,
        caption: Option<Element>,
    ) -> Element {
        let mut secret = self.secret_line();
        let first_line = self
            .unsafe_goal_line()
            .or_else(|| self.prompt_line())
            .or_else(|| secret.take())
            .or_else(|| self.only_move_line())
            .or_else(|| self.landed_line())
            .or_else(|| self.turn_line());
        let remark = remark.map(|remark| text(remark, self.small_size()).tint(palette::AMBER));
        centred_lines(
            first_line
                .into_iter()
                .chain(
                    secret
                        .map(|it| it.text_size(SMALL))
                        .or(remark)
                        .or_else(|| self.past_only_move_line())
                        .or(caption)
                        .or_else(|| self.threat_line()),
                )
                .collect(),
        )
    }

    /// A side shows the seeds that it plays for, and is not yet sure of them.
    fn unsafe_goal_line(&self) -> Option<Element> {
        let session = self.views.session();
        let has_goal = |side| session.shown().score().of(side).total() >= session.game.goal(side);
        let is_unsafe = session.prospect() == Prospect::Open && self.is_choosing();
        let side = Side::BOTH.into_iter().find(|&side| has_goal(side) && is_unsafe)?;
        let (who, name) = (self.narrator.person(side), self.narrator.short_name(side));
        let line = say!(self.narrator.words, "not-over", who, name, goal = session.game.goal(side));
        Some(text(line, self.status_size()))
    }

    /// Whether the person's last move has played itself.
    fn was_played_for_person(&self) -> bool {
        let game = self.views.game();
        let is_persons = |at: &&Position| game.controllers[at.turn()] == Controller::Person;
        let last_turn =
            (0..game.ply()).rev().map(|ply| game.record.position_at(ply)).find(is_persons);
        let is_allowed =
            self.views.front().presentation.plays_only_move && self.settings.play_only_move;
        is_allowed && last_turn.is_some_and(|it| !has_choice(it))
    }

    /// A player who has looked away must still learn why their seeds have moved.
    fn past_only_move_line(&self) -> Option<Element> {
        let is_due = self.is_choosing() && self.views.game().own_side().is_some();
        (is_due && self.was_played_for_person())
            .then(|| note(say!(self.narrator.words, "no-choice-past")))
    }

    /// A move that plays itself would seem a slip of the finger. The line stays until the next choice.
    fn only_move_line(&self) -> Option<Element> {
        let view = self.views.front();
        let game = self.views.game();
        let was_played = self.was_played_for_person();
        let is_next = view.will_play_only_move(&self.settings) && !self.sowing.is_active();
        let is_due = is_next || (was_played && !self.is_choosing() && !game.record.is_over());
        let line = text(say!(self.narrator.words, "no-choice"), self.status_size()).bold();
        // The sleeve of the sowing hand passes behind it.
        is_due.then(|| row([line]).padding(10.0, 0.0).rounded(12.0).fill(palette::CLOTH))
    }

    fn prompt_line(&self) -> Option<Element> {
        let prompt = self.narrator.prompt_in_brief().filter(|_| self.is_choosing())?;
        let line = text(prompt, self.status_size());
        Some(match self.views.game().last_move().filter(MoveSummary::moves_again) {
            Some(last) => line.bold().tint(self.seat(last.mover()).colour()),
            None => line,
        })
    }

    /// The computer moves too soon to need a line, but a friend may take a while.
    fn turn_line(&self) -> Option<Element> {
        let game = self.views.game();
        let turn = game.position().turn();
        let is_live = game.client_state().is_some_and(|client| client.is_full) && !game.is_over();
        let is_friends_turn = is_live && game.own_side() == Some(!turn) && !self.sowing.is_active();
        let key =
            if self.is_choosing() { "turn" } else { is_friends_turn.then_some("turn-thinking")? };
        Some(text(self.narrator.about(key, turn), self.status_size()))
    }

    fn secret_line(&self) -> Option<Element> {
        let key = if self.is_choosing() { "too-close" } else { "last-seeds" };
        let line = || text(say!(self.narrator.words, key), self.status_size()).bold();
        self.views.front().hides_score().then(line)
    }

    fn threat_line(&self) -> Option<Element> {
        let threats =
            if self.views.game().ply() < EARLY_MOVES { self.threats() } else { Vec::new() };
        // The small basket needs explaining more than the `!`, and is listed after it.
        let threat = threats.last()?.by;
        let name = self.narrator.short_name(threat.mover());
        Some(note(say!(self.narrator.words, "tap-threat", name, seeds = threat.captured_seeds)))
    }

    /// Tells that the marks of a preview are about what would follow it.
    fn preview_threat_line(&self) -> Option<Element> {
        self.scored_preview()?;
        let threat = self.threats().first()?.by;
        let name = self.narrator.short_name(threat.mover());
        let line = say!(self.narrator.words, "threat-follows", name, seeds = threat.captured_seeds);
        Some(text(line, self.small_size()).tint(palette::CORAL))
    }

    /// What the last turn has scored, or else how it ended. The opponent's turn is told until the player
    /// replies, and only if it scored.
    fn landed_line(&self) -> Option<Element> {
        let game = self.views.game();
        let last = game.last_move().filter(|_| !game.is_between_rounds())?;
        let is_theirs = game.own_side() == Some(!last.mover());
        let is_due =
            if is_theirs { self.is_choosing() } else { *self.sowing == Sowing::JustLanded };
        if !is_due {
            return None;
        }
        let is_hasty = is_quiet(&last) && last.before.loose_seeds() <= HASTY_SEEDS;
        let ending = || self.outcome(&last, self.narrator.outcome_in_brief(&last));
        self.gains_line().or_else(|| (!is_theirs && !is_hasty).then(ending))
    }

    /// How the last turn has changed each score, as in "From their move: Potter +2 You −1".
    fn gains_line(&self) -> Option<Element> {
        let turn = self.views.game().last_turn();
        let (first, last) = (turn.first()?, turn.last()?);
        let size = if self.layout.panel.width() < 340.0 { SMALL } else { self.status_size() };
        let gain = |side| {
            let [before, after] =
                [first.before, last.after].map(|it| i16::from(it.score().of(side).total()));
            let words = format!("{} {}", self.narrator.short_name(side), with_sign(after - before));
            (after != before).then(|| text(words, size).bold().tint(self.seat(side).colour()))
        };
        let gains = Vec::from_iter([first.mover(), !first.mover()].into_iter().filter_map(gain));
        let is_due = !gains.is_empty() && !last.after.is_over();
        let is_theirs = self.views.game().own_side() == Some(!first.mover());
        let lead_in = say!(self.narrator.words, if is_theirs { "last-turn" } else { "this-turn" });
        let line = row([text(lead_in, size)].into_iter().chain(gains)).style(|node| {
            node.column_gap = px(8);
            node.flex_wrap = FlexWrap::Wrap;
        });
        is_due.then_some(line)
    }

    /// The line from the call of a win until the result.
    pub(super) fn call_line(&self, CalledWin { winner, headline, stake }: CalledWin) -> Element {
        let failure = self
            .save_failure
            .in_brief(&self.narrator.words)
            .map(|it| text(it, SMALL).tint(palette::CORAL));
        // Seeds that are still to be sown would otherwise cast doubt on the call.
        let session = self.views.session();
        let is_played_on = session.new_winner().is_none() && self.is_choosing();
        let remark = if is_played_on { "playing-out" } else { "win-is-safe" };
        let remark = stake
            .or_else(|| (!session.shown().is_over()).then(|| say!(self.narrator.words, remark)));
        let second_line = failure.or(remark.map(|remark| text(remark, SMALL)));
        let size = match (&second_line, headline.chars().count()) {
            (Some(_), _) => self.status_size(),
            (None, ..=12) if self.layout.panel.width() > 330.0 => HEADING,
            (None, _) => self.status_size(),
        };
        let headline = text(headline, size).bold().tint(self.seat(winner).colour());
        centred_lines([headline].into_iter().chain(second_line).collect())
    }

    pub(super) fn small_size(&self) -> u8 {
        if self.layout.is_wide() { BODY } else { SMALL }
    }

    fn status_size(&self) -> u8 {
        if self.layout.panel.width() < 300.0 { SMALL } else { self.layout.prose_size() }
    }

    fn outcome(&self, summary: &MoveSummary, words: String) -> Element {
        let is_long = max_text_width(&words, self.status_size()) > self.layout.panel.width();
        let outcome = text(words, if is_long { SMALL } else { self.status_size() });
        if summary.captures() || summary.makes_weg() || self.narrator.reaches_goal(summary) {
            outcome.bold().tint(self.seat(summary.mover()).colour())
        } else {
            outcome
        }
    }
}

fn centred_lines(lines: Vec<Element>) -> Element {
    let lines = column(lines.into_iter().map(Element::centred)).centred();
    lines.style(|node| node.min_height = percent(100))
}
